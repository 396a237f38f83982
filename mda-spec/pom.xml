<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.mda</groupId>
    <artifactId>mda-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>mda-spec</artifactId>
  <description>Loads plugins, and reads and checks a spec.</description>

  <dependencies>
    <dependency>
      <groupId>io.mda</groupId>
      <artifactId>mda-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.mda</groupId>
      <artifactId>mda-tables</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.mda</groupId>
      <artifactId>mda-cache</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
      <version>3.2</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
    </dependency>
  </dependencies>
</project>
