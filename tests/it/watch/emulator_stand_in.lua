-- Runs mindreader's script as mGBA or BizHawk would, with frames from standard input.
-- Usage: lua emulator_stand_in.lua SCRIPT ROM (mgba-8k | mgba-32k | bizhawk) [advance | restart]
-- Each frame is its number, then WRAM banks 0 and 1, or an Advance's EWRAM and IWRAM.

local rom = assert(io.open(arg[2], "rb")):read("a")
local number, banks = 0, ""
local handlers = {}
local advance = arg[4] == "advance"
local EWRAM_SIZE = 0x40000
local ramSize = advance and EWRAM_SIZE + 0x8000 or 0x2000

local function nextFrame()
  local frame = io.read(4 + ramSize)
  if frame then
    number, banks = string.unpack(">I4c" .. ramSize, frame)
  end
  return frame
end

local function frameNumber()
  return number
end

local function run(api)
  return assert(loadfile(arg[1], "t", setmetatable(api, { __index = _G })))()
end

-- Runs the script to its first frame and stops it, as loading a ROM does. Time then stands still.
local function restartOnce(api)
  local now, opened, frameadvance = os.time(), {}, api.emu.frameadvance
  api.os, api.io = setmetatable({}, { __index = os }), {}
  function api.os.time()
    return now
  end
  function api.io.open(name, mode)
    assert(not opened[name], "mindreader would take this file for the one that was closed")
    opened[name] = true
    return io.open(name, mode)
  end
  api.emu.frameadvance = coroutine.yield
  coroutine.wrap(run)(api)
  handlers.exit()
  api.emu.frameadvance = frameadvance
end

local function bizhawk()
  local memory = {}
  function memory.getmemorydomainsize(domain)
    return domain == "ROM" and #rom or 0x8000
  end
  function memory.read_bytes_as_array(start, length, domain)
    local domains = advance and { ROM = rom, EWRAM = banks, IWRAM = banks } or { ROM = rom, WRAM = banks }
    start = domain == "IWRAM" and EWRAM_SIZE + start or start
    return { assert(domains[domain]):byte(start + 1, start + length) }
  end

  local emu = { framecount = frameNumber }
  function emu.getsystemid()
    return advance and "GBA" or "GBC"
  end
  function emu.frameadvance()
    if not nextFrame() then
      handlers.exit()
      os.exit(0)
    end
  end

  local event = { onloadstate = function() end }
  function event.onexit(handler)
    handlers.exit = handler
  end

  local api = { memory = memory, emu = emu, event = event, print = function() end }
  nextFrame()
  if arg[4] == "restart" then
    restartOnce(api)
  end
  run(api)
end

local function mgba(wramSize)
  local luasocket = require("socket")

  local function wrap(tcp)
    tcp:settimeout(0)
    local socket = { listen = function() end }
    function socket.accept()
      return wrap(tcp:accept())
    end
    function socket.hasdata()
      return #luasocket.select({ tcp }, nil, 0) > 0
    end
    function socket.send(_, data)
      -- Now and then a short write, as a full socket would make.
      local sent, problem, partial = tcp:send(data:sub(1, number % 7 == 0 and 5 or #data))
      if sent or partial > 0 then
        return math.tointeger(sent or partial)
      end
      return nil, problem
    end
    function socket.close()
      tcp:close()
    end
    return socket
  end

  local socket = { ERRORS = { AGAIN = "timeout" } }
  function socket.bind(address, port)
    assert(address == "127.0.0.1", "the script must listen on this computer only")
    return wrap(assert(luasocket.bind(address, port)))
  end

  local wram, cart0 = {}, {}
  function wram.size()
    return wramSize
  end
  function wram.readRange(_, offset, length)
    local start = offset == (wramSize == 0x2000 and 0x3000 or 0x1000) and 0x1000 or 0
    return banks:sub(start + 1, start + length)
  end
  function cart0.readRange(_, offset, length)
    return rom:sub(offset + 1, offset + length)
  end

  local emu = { memory = { wram = wram, cart0 = cart0 }, currentFrame = frameNumber }
  function emu.platform()
    return advance and 0 or 1
  end
  function emu.readRange(_, address, length)
    local start = address < 0x03000000 and address - 0x02000000 or address - 0x03000000 + EWRAM_SIZE
    return banks:sub(start + 1, start + length)
  end
  function emu.checksum()
    return "same"
  end
  function emu.romSize()
    return #rom
  end

  local callbacks = {}
  function callbacks.add(_, event, handler)
    handlers[event] = handler
  end

  local console = { log = function() end, error = error }
  run({ C = { PLATFORM = { GB = 1 } }, console = console, callbacks = callbacks, emu = emu, socket = socket })
  while nextFrame() do
    handlers.frame()
  end
  handlers.shutdown()
end

if arg[3] == "bizhawk" then
  bizhawk()
else
  mgba(arg[3] == "mgba-8k" and 0x2000 or 0x8000)
end
