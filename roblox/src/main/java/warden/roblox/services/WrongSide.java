package warden.roblox.services;

import warden.luau.runtime.Call;
import warden.roblox.signals.Signal;

/** Keeps scripts from listening to a signal that belongs to the other side. */
record WrongSide(String message) implements Signal.Watcher {
  @Override
  public void beforeListening(Call call) {
    throw call.error(message);
  }
}
