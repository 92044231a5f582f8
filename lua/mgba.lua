-- mindreader's link to mGBA 0.10 and later. Load it with Tools > Scripting > File > Load script.
--
-- After each frame, it sends a copy of the game's RAM to any mindreader on this computer.
-- It never changes the game, and it accepts no commands.

local PORT = 26251

local MAGIC = "MRD1"
local OTHER_CONSOLE, WRAM_FOLLOWS, GAME_CLOSED = 0, 1, 2
local BANK_SIZE = 0x1000
-- A reader this many frames behind misses some, and sees the gap in their numbers.
local BACKLOG_LIMIT = 1000

---@class Reader
---@field socket Socket
---@field backlog string[] packets not yet sent, oldest first

---@type Reader[]
local readers = {}

---The bus may have another bank mapped, so this reads the banks themselves.
---@return string
local function readWram()
  local wram = emu.memory.wram
  -- When mGBA reports 8 KiB, bank 1 is not at 0x1000: that offset mirrors bank 0.
  local bank1 = wram:size() == 2 * BANK_SIZE and 0x3000 or BANK_SIZE
  return wram:readRange(0, BANK_SIZE) .. wram:readRange(bank1, BANK_SIZE)
end

---@return string
local function framePacket()
  local header = MAGIC .. emu:checksum() .. string.pack(">I4", emu:currentFrame())
  if emu:platform() ~= C.PLATFORM.GB then
    return header .. string.char(OTHER_CONSOLE)
  end
  return header .. string.char(WRAM_FOLLOWS) .. readWram()
end

---Sends as much as the socket takes without waiting.
---@param reader Reader
---@return boolean stillThere
local function flush(reader)
  local backlog = reader.backlog
  while backlog[1] do
    -- Readers never send, so data means a hang-up. Writing after one would kill mGBA with SIGPIPE.
    if reader.socket:hasdata() ~= false then
      return false
    end
    local sent, problem = reader.socket:send(backlog[1])
    if not sent then
      return problem == socket.ERRORS.AGAIN
    elseif sent < #backlog[1] then
      backlog[1] = backlog[1]:sub(sent + 1)
      return true
    end
    table.remove(backlog, 1)
  end
  return true
end

---@param packet string
local function broadcast(packet)
  for index = #readers, 1, -1 do
    local reader = readers[index]
    if #reader.backlog < BACKLOG_LIMIT then
      table.insert(reader.backlog, packet)
    end
    if not flush(reader) then
      reader.socket:close()
      table.remove(readers, index)
      console:log("mindreader has disconnected.")
    end
  end
end

---@param server Socket
local function onFrame(server)
  local newcomer = server:hasdata() and server:accept()
  if newcomer then
    table.insert(readers, { socket = newcomer, backlog = {} })
    console:log("mindreader has connected.")
  end
  if #readers > 0 then
    broadcast(framePacket())
  end
end

local server, problem = socket.bind("127.0.0.1", PORT)
if server then
  server:listen(4)
  callbacks:add("frame", function()
    onFrame(server)
  end)
  callbacks:add("shutdown", function()
    broadcast(MAGIC .. string.pack(">I4I4B", 0, 0, GAME_CLOSED))
  end)
  console:log("Ready for mindreader on port " .. PORT .. ".")
else
  console:error("Can't listen on port " .. PORT .. " (" .. problem .. "). Is this script loaded already?")
end
