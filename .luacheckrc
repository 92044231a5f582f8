std = "lua53"
files["lua/mgba.lua"] = { read_globals = { "C", "callbacks", "console", "emu", "socket" } }
files["lua/mgba-api.lua"] = { globals = { "C", "callbacks", "console", "emu", "socket" } }
