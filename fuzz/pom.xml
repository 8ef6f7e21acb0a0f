<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.unbundle</groupId>
    <artifactId>unbundle-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>unbundle-fuzz</artifactId>
  <description>Damaged input for every parser and decoder: seeded tests, and targets for Jazzer.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.unbundle</groupId>
      <artifactId>unbundle-analysis</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.unbundle</groupId>
      <artifactId>unbundle-edit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.unbundle</groupId>
      <artifactId>unbundle-testdata</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <testResources>
      <testResource>
        <directory>../bundle-reader/src/test/resources</directory>
      </testResource>
      <testResource>
        <directory>../core/src/test/resources</directory>
      </testResource>
      <testResource>
        <directory>../export/src/test/resources</directory>
      </testResource>
      <testResource>
        <directory>../analysis/src/test/resources</directory>
      </testResource>
    </testResources>
    <plugins>
      <!-- The seeds come from the other modules' fixtures, of which javac compiles those that are used. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/../core/src/test/java</root>
                <root>${project.basedir}/../bundle-reader/src/test/java</root>
                <root>${project.basedir}/../export/src/test/java</root>
              </compileSourceRoots>
              <testIncludes>
                <include>io/unbundle/fuzz/*.java</include>
                <include>**/*Seeds.java</include>
                <include>**/*AmplificationTest.java</include>
              </testIncludes>
              <implicit>class</implicit>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The heap is small, so that an allocation of a size that the input chose fails. -->
          <argLine>-Xmx256m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED</argLine>
          <includes>
            <include>io/unbundle/fuzz/*Test.java</include>
            <include>**/*AmplificationTest.java</include>
          </includes>
          <excludes>
            <exclude>**/Grown*Test.java</exclude>
          </excludes>
        </configuration>
        <executions>
          <!-- Filling a heap takes time in proportion to its size. -->
          <execution>
            <id>tiny-heap</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>-Xmx64m -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED</argLine>
              <includes combine.self="override">
                <include>io/unbundle/fuzz/Grown*Test.java</include>
              </includes>
              <excludes combine.self="override"/>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Writes the class path that fuzz/run needs. -->
    <profile>
      <id>jazzer</id>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.9.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>build-classpath</goal>
                </goals>
                <configuration>
                  <outputFile>${project.build.directory}/classpath</outputFile>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
