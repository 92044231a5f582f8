std = "lua53"
local emulator = { "C", "callbacks", "console", "emu", "event", "memory", "socket" }
files["lua/mindreader.lua"] = { read_globals = emulator }
files["lua/emulator-api.lua"] = { globals = emulator }
