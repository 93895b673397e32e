package warden.roblox;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import warden.roblox.scheduler.TaskGroup;
import warden.roblox.services.Side;

/** {@code require} in a plain folder. */
class RequireTest {
  @TempDir Path temp;
  private Folder folder;

  @BeforeEach
  void open() throws IOException {
    folder = new Folder(Files.createDirectory(temp.resolve("mon jeu é")));
  }

  @Test
  void followsLuausRulesForPaths() {
    folder.write(
        "lib/init.luau", "return { require('@self/child'), require('./sibling') }",
        "lib/child.lua", "return require('../données/a b')",
        "sibling.luau", "return 'sibling'",
        "données/a b.luau", "\uFEFF#!/usr/bin/env luau\r\nreturn [[a\r\nb]] == 'a\\nb'\r\n");
    assertEquals(
        "true sibling true",
        folder.run(
            "local lib = require('./lib') print(lib[1], lib[2], lib == require('./lib/../lib'))"));
  }

  @Test
  void aliasesChainIgnoreCaseAndComeFromTheNearestFile() {
    folder.write(
        ".luaurc",
            "\uFEFF{ // comment\r\n \"aliases\": { \"Pkg\": \"packages\", \"util\": \"@pkg/util\", }, }",
        "packages/util.luau", "return 'outer'",
        "inner/.luaurc", "{ \"aliases\": { \"util\": \"./mine\" } }",
        "inner/mine.luau", "return 'inner'",
        "inner/main.luau", "return require('@util') .. require('@PKG/util')");
    assertEquals(
        "outer innerouter", folder.run("print(require('@util'), require('./inner/main'))"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'a'         | job:1: cannot require "a": a path must start with ./, ../ or @
          './none'    | job:1: cannot require "./none": there is no none.luau or .lua, and no init file in a folder of that name
          './a.luau'  | job:1: cannot require "./a.luau": leave out the file's ending
          './twice'   | job:1: cannot require "./twice": it could be twice.luau or twice/init.luau
          '@none/x'   | job:1: cannot require "@none/x": no .luaurc in the project defines the alias @none
          '@loop'     | job:1: cannot require "@loop": its aliases lead in a circle
          '../secret' | job:1: cannot require "../secret": it lies outside the project (see --project)
          '@out/secret' | job:1: cannot require "@out/secret": it lies outside the project (see --project)
          './link'    | job:1: link.luau leads outside the project, and cannot be read
          './up/secret' | job:1: up/secret.luau leads outside the project, and cannot be read
          './a'       | b.luau:1: Requested module was required recursively: a.luau -> b.luau -> a.luau
          './broken'  | broken.luau:2: Expected identifier when parsing expression, got <eof>
          './fails'   | fails.luau:2: boom
          './nothing' | job:1: Module code did not return exactly one value (nothing.luau)
          {}          | job:1: Attempted to call require with invalid argument(s): a ModuleScript or a path expected, got table
          """)
  void namesTheCause(String argument, String error) throws IOException {
    folder.write(
        ".luaurc", "{\"aliases\": {\"loop\": \"@loop\", \"out\": \"..\"}}",
        "../secret.luau", "return 'secret'",
        "a.luau", "return require('./b')",
        "b.luau", "return require('./a')",
        "twice.luau", "",
        "twice/init.luau", "",
        "broken.luau", "\nreturn 1 +",
        "fails.luau", "\nerror('boom')",
        "nothing.luau", "");
    Files.createSymbolicLink(folder.root.resolve("link.luau"), temp.resolve("secret.luau"));
    Files.createSymbolicLink(folder.root.resolve("up"), temp);
    assertEquals("main failed: " + error, folder.run("require(" + argument + ")"));
  }

  @Test
  void aFileThatNamesScriptGetsTheFolderAsInstances() {
    folder.write("src/a.luau", "return require(script.Parent.b)", "src/b.luau", "return {}");
    assertEquals("true", folder.run("print(require('./src/a') == require('./src/b'))"));
  }

  @Test
  void worksWithoutRoblox() {
    Folder plain =
        new Folder(folder.root, new SandboxOptions(true, folder.root, Side.SERVER, null));
    plain.write("a.luau", "return { script, game, Vector3, typeof(vector.one) }");
    assertEquals("nil nil nil vector", plain.run("print(unpack(require('./a'), 1, 4))"));
  }

  @Test
  void anEditReloadsTheModuleAndItsDependants() {
    folder.write(
        "a.luau", "return require('./b')", "b.luau", "return 1", "c.luau", "print('c') return 0");
    String code = "require('./c') print(require('./a'))";
    assertEquals("c\n1", folder.run(code));

    folder.write("b.luau", "return 2", "c.luau", "print('c') return 0");

    assertEquals("2", folder.run(code));
    assertEquals(List.of("b.luau", "a.luau"), folder.reloaded);
    assertEquals("2", folder.run(code));
    assertEquals(List.of(), folder.reloaded);
  }

  @Test
  void aChangedAliasReloadsItsUsers() {
    folder.write(
        ".luaurc",
        "{\"aliases\": {\"x\": \"a\"}}",
        "a.luau",
        "return 'a'",
        "b.luau",
        "return 'b'",
        "m.luau",
        "return require('@x')");
    assertEquals("a", folder.run("print(require('./m'))"));
    folder.write(".luaurc", "{\"aliases\": {\"x\": \"b\"}}");
    assertEquals("b", folder.run("print(require('./m'))"));
  }

  @Test
  void threadsShareOneLoadOfAModuleThatYields() {
    folder.write("slow.luau", "print('loading') task.wait(1) return {}");
    assertEquals(
        "loading\ntrue",
        folder.run(
            "local a task.spawn(function() a = require('./slow') end) print(require('./slow') == a)"));
  }

  @Test
  void aCycleAcrossThreadsIsAnError() {
    folder.write(
        "a.luau",
        "task.wait() return require('./b')",
        "b.luau",
        "task.wait() return require('./a')");
    assertEquals(
        "main failed: b.luau:1: Requested module was required recursively: a.luau -> b.luau -> a.luau",
        folder.run("task.spawn(pcall, require, './a') require('./b')"));
  }

  @Test
  void cancellingInMidRequireLetsTheNextOneLoad() {
    folder.write(
        "slow.luau", "task.delay(2, print, 'started by the module') task.wait(1) return 'value'");
    TaskGroup first = folder.start("require('./slow')");
    folder.start("print(require('./slow'))");

    folder.rig.scheduler.cancel(first);
    folder.rig.runFor(10);

    assertEquals(List.of("value", "started by the module"), folder.rig.log);
  }

  @Test
  void cancellingACallbackInMidRequireStillWakesItsInvoker() {
    folder.write("slow.luau", "task.wait(1) return 'value'");
    assertEquals(
        "false job:6: The callback's thread was cancelled before it returned\nvalue",
        folder.run(
            """
            local bindable = Instance.new("BindableFunction")
            function bindable.OnInvoke()
              task.delay(0.5, task.cancel, coroutine.running())
              require("./slow")
            end
            print(pcall(function() bindable:Invoke() end))
            print(require("./slow"))"""));
  }

  @Test
  void whatAModuleStartsIsItsOwnUntilItReloads() {
    String ticker = "task.spawn(function() while true do task.wait(4) print(N) end end) return 1";
    folder.write("ticker.luau", ticker.replace("N", "1"));
    folder.rig.scheduler.cancel(folder.start("require('./ticker') task.wait(100)"));
    assertEquals("1\n1", folder.run(""));

    folder.write("ticker.luau", ticker.replace("N", "2"));

    assertEquals("2\n2", folder.run("require('./ticker')"));
  }

  @Test
  void aFailureIsNotRemembered() {
    folder.write("flaky.luau", "assert(ready, 'not yet') return 'fine'");
    assertEquals(
        "false\nfine",
        folder.run(
            "print((pcall(require, './flaky'))) getgenv().ready = true print(require('./flaky'))"));
  }
}
