package warden.roblox.services;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import warden.luau.runtime.Call;
import warden.luau.runtime.LuaTable;
import warden.roblox.binding.Library;
import warden.roblox.instances.World;

/** The global {@code warden}, with which a test plays the parts that an embedded client lacks. */
public final class WardenLibrary {
  private record Entry(
      String signature,
      String description,
      BiFunction<WardenFunctions, Call, @Nullable Object> body) {
    String name() {
      return signature.substring(0, signature.indexOf('('));
    }
  }

  private static final List<Entry> ENTRIES =
      List.of(
          new Entry(
              "startScripts(root?): {BaseScript}",
              "Starts this side's scripts that Roblox would run, at identity 2 and as part of the calling job, but for those that a live job has started.",
              WardenFunctions::startScripts),
          new Entry(
              "addPlayer(name?, properties?): Player",
              "A player joins, with any Player properties, such as {UserId = 7, AccountAge = 30}; a name that returns keeps its UserId.",
              WardenFunctions::addPlayer),
          new Entry(
              "loadCharacter(player): Model",
              "Spawns a bare character (a Humanoid and a HumanoidRootPart); none spawns unasked.",
              WardenFunctions::loadCharacter),
          new Entry("removePlayer(player)", "The player leaves.", WardenFunctions::removePlayer),
          new Entry(
              "kickMessage(player): string?",
              "What the player was kicked with, or nil if they were not.",
              WardenFunctions::kickMessage),
          new Entry(
              "fireServer(remote, player, ...)",
              "Server side: the player fires a RemoteEvent.",
              WardenFunctions::fireServer),
          new Entry(
              "invokeServer(remote, player, ...): ...any",
              "Server side: the player invokes a RemoteFunction; gives its results or raises its error.",
              WardenFunctions::invokeServer),
          new Entry(
              "fireClient(remote, ...)",
              "Client side: the server fires a RemoteEvent.",
              WardenFunctions::fireClient),
          new Entry(
              "invokeClient(remote, ...): ...any",
              "Client side: the server invokes a RemoteFunction; gives its results or raises its error.",
              WardenFunctions::invokeClient),
          new Entry(
              "takeSent(remote): {{player: Player, args: {any}}}",
              "What this side has fired or invoked through the remote since the last take (the latest "
                  + Outbox.MOST_KEPT
                  + "), one entry for each player.",
              WardenFunctions::takeSent),
          new Entry(
              "answer(remote, callback)",
              "Stands in for the other side of a RemoteFunction: callback(player, ...) answers InvokeClient or InvokeServer.",
              WardenFunctions::answer),
          new Entry(
              "fire(signal, ...)",
              "Fires any event, as in warden.fire(part.Touched, other).",
              WardenFunctions::fire),
          new Entry(
              "set(instance, property, value)",
              "Sets a property as the engine would, read-only or not, as in warden.set(camera, \"ViewportSize\", Vector2.new(800, 600)).",
              WardenFunctions::set),
          new Entry(
              "stub(className, method, callback?)",
              "Supplies a method that is not emulated, as in warden.stub(\"Player\", \"IsInGroup\", function(player, id) return true end); nil removes it.",
              WardenFunctions::stub),
          new Entry(
              "failDataStores({count = 1, method?, store?, key?, message?, afterWrite = false}?)",
              "Fails the next count requests that match; with afterWrite, writes that are made all the same.",
              WardenFunctions::failDataStores),
          new Entry(
              "slowDataStores(seconds)",
              "Sets how long each request takes, in place of "
                  + DataStoreNetwork.USUAL_SECONDS
                  + " s; UpdateAsync makes two.",
              WardenFunctions::slowDataStores),
          new Entry(
              "restoreDataStores()",
              "Ends failures and slowness; the data stays.",
              WardenFunctions::restoreDataStores),
          new Entry(
              "shutDown(closeReason?): boolean",
              "Server side: runs the BindToClose callbacks and removes the players; false if a callback still runs after "
                  + Shutdown.SECONDS_ALLOWED
                  + " s.",
              WardenFunctions::shutDown),
          new Entry(
              "connections(signalOrInstance?): number",
              "Counts the live connections of a signal, of an instance and its descendants, or of the whole client.",
              WardenFunctions::connections),
          new Entry(
              "setStudio(isStudio)",
              "Sets what RunService:IsStudio() says, which is false at first.",
              WardenFunctions::setStudio));

  /** What each function takes and does, a line for each. */
  public static final String REFERENCE =
      "On an embedded client that is not plain, the global `warden` plays the players, the other"
          + " side and the cloud. A function that sets off events lets their handlers run, up to"
          + " their first yield, before it returns.\n"
          + ENTRIES.stream()
              .map(entry -> "warden." + entry.signature + " -- " + entry.description)
              .collect(Collectors.joining("\n"));

  private WardenLibrary() {}

  public static LuaTable create(World world, Side side, ScriptLoader loader) {
    WardenFunctions functions = new WardenFunctions(world, side, loader);
    Library library = new Library(world.heap());
    for (Entry entry : ENTRIES) {
      library.function(entry.name(), call -> entry.body.apply(functions, call));
    }
    return library.build();
  }
}
