<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.unbundle</groupId>
    <artifactId>unbundle-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>unbundle-testdata</artifactId>
  <description>Builds fixtures, and the small sample build, with the writers of the library.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.unbundle</groupId>
      <artifactId>unbundle-bundle-reader</artifactId>
    </dependency>
    <!-- With these, the tests of every module can write each compression. -->
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.aayushatharva.brotli4j</groupId>
      <artifactId>brotli4j</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
