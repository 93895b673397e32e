# For selene: Luau, and the globals that the Studio adapter adds to it.
base: luau
globals:
  Enum: { any: true }
  Instance: { any: true }
  game: { any: true }
  plugin: { any: true }
  task: { any: true }
  warn: { any: true }
