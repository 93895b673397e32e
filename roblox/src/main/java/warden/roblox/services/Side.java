package warden.roblox.services;

/** Which end of a game an embedded client stands for. */
public enum Side {
  SERVER,
  CLIENT
}
