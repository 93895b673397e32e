@echo off
rem What warden.cmd and archive.cmd share. Builds what is missing or stale, and sets root, java, jar
rem and cache. launcher\Builds.java describes the folder of builds.
rem Every path is expanded within quotes, or its own punctuation would count.
for %%F in ("%~dp0..") do set "root=%%~fF"
if exist "%root%\lib\current" goto archive

call "%root%\scripts\jdk.cmd"
if errorlevel 1 exit /b 1
set "java=%JAVA_HOME%\bin\java.exe"
set "builds=%root%\target\builds"
call :find_build
if not exist "%cache%" goto build
rem cmd cannot compare the times of files. stdin and stdout belong to the protocol.
"%java%" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp "%classes%" Freshness "%root%" <nul >nul 2>&1
if not errorlevel 1 exit /b 0

:build
"%java%" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 "%root%\scripts\launcher\Prepare.java" "%root%" "%jdk_build%.aot" <nul 1>&2
if errorlevel 1 exit /b 1
goto find_build

:archive
set "java=%root%\runtime\bin\java.exe"
set "jdk_build=runtime"
set "builds=%root%\lib"
call :find_build
if not exist "%cache%" "%java%" -cp "%classes%" Prepare "%root%" "%jdk_build%.aot" <nul 1>&2
exit /b 0

:find_build
set "build=none"
if exist "%builds%\current" for /f "usebackq" %%B in ("%builds%\current") do set "build=%%B"
set "jar=%builds%\%build%\luau-warden.jar"
set "classes=%builds%\%build%\launcher"
rem An AOT cache fits one jar and one JDK.
set "cache=%builds%\%build%\%jdk_build%.aot"
exit /b 0
