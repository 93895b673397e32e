@echo off
rem Finds a JDK 25, and sets JAVA_HOME to it and jdk_build to its exact version. It reads each
rem candidate's release file, since starting a JVM to ask is slow.
set "jdk_build="
set "jdk=%JAVA_HOME%"
call :try
if defined jdk_build exit /b 0
for %%V in ("Eclipse Adoptium" Java Microsoft "Amazon Corretto" Zulu BellSoft) do (
  set "folder=%ProgramFiles%\%%~V"
  call :try_each
)
set "folder=%USERPROFILE%\.jdks"
call :try_each
for %%C in (javac.exe) do set "jdk=%%~dp$PATH:C"
if defined jdk set "jdk=%jdk%.."
call :try
if defined jdk_build exit /b 0

echo Luau Warden needs a JDK 25, and found none in JAVA_HOME, on PATH or in the usual folders. 1>&2
echo Install one from https://adoptium.net/temurin/releases/?version=25, or point JAVA_HOME at yours. 1>&2
exit /b 1

:try_each
if not exist "%folder%" exit /b 0
pushd "%folder%"
for /d %%J in (*) do (
  set "jdk=%%~fJ"
  call :try
)
popd
exit /b 0

:try
if defined jdk_build exit /b 0
if not defined jdk exit /b 0
if not exist "%jdk%\bin\javac.exe" exit /b 0
if not exist "%jdk%\release" exit /b 0
set "version=none"
for /f "usebackq tokens=1,2 delims==" %%K in ("%jdk%\release") do if "%%K"=="JAVA_VERSION" set "version=%%L"
for /f "usebackq tokens=1,2 delims==" %%K in ("%jdk%\release") do if "%%K"=="JAVA_RUNTIME_VERSION" set "version=%%L"
set "version=%version:"=%"
if not "%version:~0,2%"=="25" exit /b 0
set "jdk_build=%version%"
for %%F in ("%jdk%") do set "JAVA_HOME=%%~fF"
exit /b 0
