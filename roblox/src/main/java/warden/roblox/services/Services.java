package warden.roblox.services;

import warden.roblox.instances.World;

/** Gives a world the behaviour of Roblox's classes and services. */
public final class Services {
  private Services() {}

  /** Nothing is loaded here: each definition runs when its class is first used. */
  public static void install(World world, Side side) {
    world.emulate("DataModel", DataModel::define);
    world.emulate("RunService", emulation -> RunService.define(emulation, side));
    world.emulate("BindableEvent", Bindables::defineEvent);
  }
}
