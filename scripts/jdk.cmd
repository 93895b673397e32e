@echo off
rem Finds a JDK 25, and sets JAVA_HOME to it and jdk_build to its exact version. It reads each
rem candidate's release file, since starting a JVM to ask is slow.
set "jdk_build="
set "jdk=%JAVA_HOME%"
call :try
for %%V in ("Eclipse Adoptium" Java Microsoft "Amazon Corretto" Zulu BellSoft) do for /d %%J in ("%ProgramFiles%\%%~V\*") do set "jdk=%%~J" & call :try
for /d %%J in ("%USERPROFILE%\.jdks\*") do set "jdk=%%~J" & call :try
for %%C in (javac.exe) do set "jdk=%%~dp$PATH:C.."
call :try
if defined jdk_build exit /b 0

1>&2 echo Luau Warden needs a JDK 25, and found none in JAVA_HOME, on PATH or in the usual folders.
1>&2 echo Install one from https://adoptium.net/temurin/releases/?version=25, or point JAVA_HOME at yours.
exit /b 1

:try
if defined jdk_build exit /b 0
if not exist "%jdk%\bin\javac.exe" exit /b 0
if not exist "%jdk%\release" exit /b 0
set "version=none"
for /f "usebackq tokens=1,2 delims==" %%K in ("%jdk%\release") do if "%%K"=="JAVA_VERSION" set "version=%%~L"
for /f "usebackq tokens=1,2 delims==" %%K in ("%jdk%\release") do if "%%K"=="JAVA_RUNTIME_VERSION" set "version=%%~L"
if not "%version:~0,2%"=="25" exit /b 0
set "jdk_build=%version%"
for %%F in ("%jdk%") do set "JAVA_HOME=%%~fF"
exit /b 0
