<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.mda</groupId>
    <artifactId>mda-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>mda-report</artifactId>
  <description>Pages, figures and tables: of a run folder, and of the answer to a question.</description>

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
      <artifactId>mda-eval</artifactId>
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
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
      <version>1.24.1</version>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-gfm-tables</artifactId>
      <version>0.33.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.mda</groupId>
      <artifactId>mda-predict</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel</artifactId>
      <version>0.20.2</version>
    </dependency>
  </dependencies>
</project>
