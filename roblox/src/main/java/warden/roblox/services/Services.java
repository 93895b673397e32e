package warden.roblox.services;

import warden.roblox.instances.World;

/** Gives a world the behaviour of Roblox's services. */
public final class Services {
  private Services() {}

  /** Nothing is loaded here: each definition runs when its class is first used. */
  public static void install(World world, Side side) {
    world.emulate("DataModel", game -> DataModel.define(game, side));
    world.emulate("StarterPlayer", DataModel::defineStarterPlayer);
    world.emulate("BaseScript", Scripts::define);
    world.emulate("RunService", service -> RunService.define(service, side));
    world.emulate("HttpService", HttpService::define);
    world.emulate("LogService", LogService::define);
    world.emulate("ScriptContext", ScriptContext::define);
    world.emulate("TestService", TestService::define);
    world.emulate("MessagingService", service -> MessagingService.define(service, side));
    world.emulate("PhysicsService", service -> CollisionGroups.define(service, side));
    world.emulate("Selection", Selection::define);

    world.emulate("Players", service -> Players.define(service, side));
    world.emulate("Player", player -> Player.define(player, side));
    world.emulate("Player", Teams::defineMember);
    world.emulate("Teams", Teams::defineService);
    world.emulate("Team", Teams::defineTeam);

    world.emulate("BindableEvent", Bindables::defineEvent);
    world.emulate("BindableFunction", Bindables::defineFunction);
    world.emulate("BaseRemoteEvent", remote -> RemoteEvents.define(remote, side));
    world.emulate("RemoteFunction", remote -> RemoteFunctions.define(remote, side));

    world.emulate("DataStoreService", service -> DataStoreService.define(service, side));
    world.emulate("GlobalDataStore", DataStore::define);
    world.emulate("DataStore", DataStoreListings::defineStandard);
    world.emulate("OrderedDataStore", DataStoreListings::defineOrdered);
    world.emulate("DataStoreKeyInfo", KeyInfo::define);
    world.emulate("DataStoreSetOptions", KeyInfo::defineOptions);
    world.emulate("DataStoreIncrementOptions", KeyInfo::defineOptions);
    world.emulate("DataStoreOptions", DataStoreService::defineOptions);
    world.emulate("DataStoreGetOptions", options -> options.defaultValue("UseCache", true));
    world.emulate("Pages", Pages::define);
  }
}
