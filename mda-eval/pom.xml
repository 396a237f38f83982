<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.mda</groupId>
    <artifactId>mda-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>mda-eval</artifactId>
  <description>Specs, plans, protocols, metrics, tuning, statistics and the run folder.</description>

  <properties>
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.mda</groupId>
      <artifactId>mda-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.mda</groupId>
      <artifactId>mda-names</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.mda</groupId>
      <artifactId>mda-linalg</artifactId>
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
      <groupId>io.mda</groupId>
      <artifactId>mda-command</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.mda</groupId>
      <artifactId>mda-spec</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.logging.log4j</groupId>
      <artifactId>log4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-distribution</artifactId>
      <version>1.2</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-ranking</artifactId>
      <version>1.2</version>
    </dependency>
  </dependencies>
</project>
