package warden.roblox.services;

import java.util.Locale;
import warden.luau.runtime.Call;

/** Which end of a game an embedded client stands for. */
public enum Side {
  SERVER,
  CLIENT;

  /** Refuses a call that only the {@code needed} side may make. */
  void require(Side needed, Call call) {
    if (this != needed) {
      throw call.error(call.function().name() + " can only be called from the " + needed.word());
    }
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
