<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's project, which package-test builds against the folder of a release. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>consumer</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <repositories>
    <repository>
      <id>release</id>
      <url>file:${release}</url>
      <releases>
        <checksumPolicy>fail</checksumPolicy>
      </releases>
    </repository>
  </repositories>

  <dependencies>
    <dependency>
      <groupId>io.unbundle</groupId>
      <artifactId>unbundle-bundle-reader</artifactId>
      <version>0.3.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>writers</id>
      <dependencies>
        <dependency>
          <groupId>io.unbundle</groupId>
          <artifactId>unbundle-analysis</artifactId>
          <version>0.3.0</version>
        </dependency>
        <dependency>
          <groupId>io.unbundle</groupId>
          <artifactId>unbundle-edit</artifactId>
          <version>0.3.0</version>
        </dependency>
      </dependencies>
    </profile>
    <!-- As docs/library.md gives them. -->
    <profile>
      <id>optional</id>
      <dependencies>
        <dependency>
          <groupId>com.github.luben</groupId>
          <artifactId>zstd-jni</artifactId>
          <version>1.5.7-28</version>
        </dependency>
        <dependency>
          <groupId>com.aayushatharva.brotli4j</groupId>
          <artifactId>brotli4j</artifactId>
          <version>1.23.0</version>
        </dependency>
        <dependency>
          <groupId>org.xerial</groupId>
          <artifactId>sqlite-jdbc</artifactId>
          <version>3.54.1.0</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
