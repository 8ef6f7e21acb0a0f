@echo off
rem Runs the command from an unpacked archive, as lib/launch.sh does on Unix.
setlocal DisableDelayedExpansion

rem java.exe would replace globs with file names, and lose the letters that its code page lacks.
rem Quotes around this assignment would undo those in the arguments.
set UNBUNDLE_ARGUMENTS=%*

for %%F in ("%~dp0..") do set "_home=%%~fF"
set "_jar=%_home%\lib\unbundle.jar"

set "_java=%_home%\runtime\bin\java.exe"
if exist "%_java%" goto found
for %%F in (java.exe) do set "_java=%%~$PATH:F"
if not defined JAVA_HOME goto check
set "_java=%JAVA_HOME:"=%\bin\java.exe"
:check
if defined _java if exist "%_java%" goto found
echo unbundle: Java was not found; take the archive for Windows, or install Java 17 or later and set JAVA_HOME>&2
exit /b 127

:found
rem By default Java also looks for libraries in the current folder, which may be a game's.
set _flags="@%_home%\lib\all.options" "-Djava.library.path=%_home%\lib\native"
set _reading=yes
set _command=x%1
set "_command=%_command:"=%"
for %%C in (repack edit import bench browse) do if "%_command%"=="x%%C" set "_reading="
if defined _reading set _flags=%_flags% "@%_home%\lib\reading.options"

set _given=x %JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% x
set "_given=%_given:"=%"
if "%_given:MaxRAMPercentage=%"=="%_given%" set _flags=%_flags% -XX:MaxRAMPercentage=75
set _collector=-XX:+UseParallelGC
if not "%_given:+Use=%"=="%_given%" if not "%_given:GC =%"=="%_given%" set _collector=
if not "%_given:-Xshare:off=%"=="%_given%" goto run

rem An archive of classes suits one Java and one jar at one path, so it is named after them.
for %%F in ("%_java%") do set "_key=%%~zF%%~tF"
for %%F in ("%_jar%") do set "_key=%_key%%%~zF%%~tF"
set "_key=%_key%%_home:~-90%"
set "_key=%_key::=%"
set "_key=%_key:/=%"
set "_key=%_key:\=%"
set "_archive=%_home%\lib\classes-%_key: =%.jsa"
if exist "%_archive%" goto share

rem Making the folder fails if lib is read-only, or if another run is at work there.
set "_new=%_archive%.tmp"
md "%_new%" 2>nul
if errorlevel 1 goto run
"%_java%" %_flags% "-XX:DumpLoadedClassList=%_new%\list" -cp "%_jar%" ^
    io.unbundle.cli.Rehearsal "%_home%\sample" >nul 2>&1
if not errorlevel 1 "%_java%" -Xshare:dump "-XX:SharedClassListFile=%_new%\list" ^
    "-XX:SharedArchiveFile=%_new%\whole" -cp "%_jar%" >nul 2>&1
if not errorlevel 1 move "%_new%\whole" "%_archive%" >nul 2>&1
rem Where Java cannot make one, an empty file saves trying again at every start.
if not exist "%_archive%" copy nul "%_archive%" >nul 2>&1
rd /s /q "%_new%" 2>nul

:share
for %%F in ("%_archive%") do set _size=%%~zF
if not "%_size%"=="0" set _flags=%_flags% "-XX:SharedArchiveFile=%_archive%"

:run
"%_java%" %_flags% %_collector% %JAVA_OPTS% -jar "%_jar%"
exit /b %ERRORLEVEL%
