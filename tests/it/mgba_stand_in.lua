-- Runs mindreader's script as mGBA would, on real sockets, with frames from standard input.
-- Usage: lua mgba_stand_in.lua SCRIPT WRAM_SIZE
-- Each frame is the ROM's CRC-32, the frame's number, and WRAM banks 0 and 1.

local luasocket = require("socket")

local checksum, number, banks = "", 0, ""
local wramSize = tonumber(arg[2])

local function wrap(tcp)
  tcp:settimeout(0)
  return {
    listen = function()
      return 1
    end,
    accept = function()
      return wrap(tcp:accept())
    end,
    hasdata = function()
      return #luasocket.select({ tcp }, nil, 0) > 0
    end,
    send = function(_, data)
      -- A short write, as a full socket would make.
      local sent, problem, partial = tcp:send(data:sub(1, number % 7 == 0 and 5000 or #data))
      if sent or partial > 0 then
        return math.tointeger(sent or partial)
      end
      return nil, problem
    end,
    close = function()
      tcp:close()
    end,
  }
end

local wram = {
  size = function()
    return wramSize
  end,
  readRange = function(_, offset, length)
    local bank1 = wramSize == 0x2000 and 0x3000 or 0x1000
    local start = offset == bank1 and 0x1000 or 0
    return banks:sub(start + 1, start + length)
  end,
}

local handlers = {}
local api = {
  C = { PLATFORM = { GB = 1 } },
  console = { log = function() end, error = error },
  callbacks = {
    add = function(_, event, handler)
      handlers[event] = handler
    end,
  },
  emu = {
    memory = { wram = wram },
    platform = function()
      return 1
    end,
    checksum = function()
      return checksum
    end,
    currentFrame = function()
      return number
    end,
  },
  socket = {
    ERRORS = { AGAIN = "timeout" },
    bind = function(address, port)
      assert(address == "127.0.0.1", "the script must listen on this computer only")
      return wrap(assert(luasocket.bind(address, port)))
    end,
  },
}
assert(loadfile(arg[1], "t", setmetatable(api, { __index = _G })))()

for frame in io.lines(nil, 8 + 0x2000) do
  checksum, number, banks = string.unpack(">c4I4c8192", frame)
  handlers.frame()
end
handlers.shutdown()
