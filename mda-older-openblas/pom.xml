<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.mda</groupId>
    <artifactId>mda-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>mda-older-openblas</artifactId>
  <description>An earlier build of OpenBLAS, which mda-linalg loads where the current one needs a later glibc.</description>

  <properties>
    <!-- For OlderLinux: the last OpenBLAS that runs on glibc 2.28, and a JavaCPP that does and fits today's classes. -->
    <openblas.older.version>0.3.23-1.5.9</openblas.older.version>
    <javacpp.older.version>1.5.10</javacpp.older.version>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>older-linux</id>
            <phase>generate-resources</phase>
            <goals><goal>copy</goal></goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.bytedeco</groupId>
                  <artifactId>openblas</artifactId>
                  <version>${openblas.older.version}</version>
                  <classifier>linux-x86_64</classifier>
                </artifactItem>
                <artifactItem>
                  <groupId>org.bytedeco</groupId>
                  <artifactId>openblas</artifactId>
                  <version>${openblas.older.version}</version>
                  <classifier>linux-arm64</classifier>
                </artifactItem>
                <artifactItem>
                  <groupId>org.bytedeco</groupId>
                  <artifactId>javacpp</artifactId>
                  <version>${javacpp.older.version}</version>
                  <classifier>linux-x86_64</classifier>
                </artifactItem>
                <artifactItem>
                  <groupId>org.bytedeco</groupId>
                  <artifactId>javacpp</artifactId>
                  <version>${javacpp.older.version}</version>
                  <classifier>linux-arm64</classifier>
                </artifactItem>
              </artifactItems>
              <stripVersion>true</stripVersion>
              <outputDirectory>${project.build.outputDirectory}/io/mda/linalg/older</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
