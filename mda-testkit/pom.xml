<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.mda</groupId>
    <artifactId>mda-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>mda-testkit</artifactId>
  <description>The conformance tests that every plugin inherits.</description>

  <dependencies>
    <dependency>
      <groupId>io.mda</groupId>
      <artifactId>mda-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.mda</groupId>
      <artifactId>mda-spec</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.mda</groupId>
      <artifactId>mda-eval</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>${assertj.version}</version>
      <scope>compile</scope>
    </dependency>
  </dependencies>
</project>
