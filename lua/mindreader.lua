-- mindreader's link to mGBA 0.10 and later, and to BizHawk 2.9 and later.
--   mGBA:    Tools > Scripting, then File > Load script
--   BizHawk: Tools > Lua Console, then Script > Open Script
--
-- It passes a copy of the ROM, and of the game's RAM as it changes, to mindreader on this computer.
-- It never changes the game, and it accepts no commands.

local PORT = 26251

local MAGIC = "MRD1"
local BANK_SIZE, PAGE_SIZE = 0x1000, 0x100
local CLOSED = MAGIC .. "C"

---The address and length of each part of a Game Boy Advance's RAM that mindreader reads.
---@type [integer, integer][]
local WINDOWS = {
  { 0x02022b00, 0x1000 },
  { 0x02023b00, 0x1000 },
  { 0x02024b00, 0x400 },
  { 0x02026500, 0x100 },
  { 0x02026a00, 0x100 },
  { 0x02026d00, 0x100 },
  { 0x0202ff00, 0x100 },
  { 0x02038600, 0x100 },
  { 0x02038b00, 0x100 },
  { 0x03001b00, 0x100 },
  { 0x03002600, 0x100 },
  { 0x03003500, 0x100 },
  { 0x03004200, 0x700 },
  { 0x03004f00, 0x200 },
  { 0x03005d00, 0x100 },
}

-- Packets --------------------------------------------------------------------------------------

---The RAM in the last frame packet. While it is empty, the next packet has all of it.
local lastWram = ""

---@param rom string empty for another console's game
---@return string
local function romPacket(rom)
  lastWram = ""
  return MAGIC .. "R" .. string.pack(">s4", rom)
end

---@param read fun(address: integer, length: integer): string
---@return string
local function advanceRam(read)
  local parts = {}
  for index, window in ipairs(WINDOWS) do
    parts[index] = read(window[1], window[2])
  end
  return table.concat(parts)
end

---@param gameBoy boolean or else an Advance
---@param number integer
---@param wram string
---@return string
local function framePacket(gameBoy, number, wram)
  local pages = {}
  for start = 1, #wram, PAGE_SIZE do
    local page = wram:sub(start, start + PAGE_SIZE - 1)
    if page ~= lastWram:sub(start, start + PAGE_SIZE - 1) then
      pages[#pages + 1] = string.char(math.floor(start / PAGE_SIZE)) .. page
    end
  end
  lastWram = wram
  return MAGIC .. (gameBoy and "F" or "A") .. string.pack(">I4B", number, #pages) .. table.concat(pages)
end

-- mGBA: a socket that only this computer can reach ----------------------------------------------

---A reader this many frames behind is dropped, and connects again.
local BACKLOG_LIMIT = 2000
---A ROM is queued in pieces of this size, as what a short write leaves of one has to be copied.
local PIECE_SIZE = 0x40000

---@class Reader
---@field socket Socket
---@field backlog string[] packets not yet sent, oldest first
---@field checksum string? that of the ROM that it was last sent

---@type Reader[]
local readers = {}

---The bus may have another bank mapped, so this reads the banks themselves.
---@return string
local function mgbaWram()
  local wram = emu.memory.wram
  -- When mGBA reports 8 KiB, bank 1 is not at 0x1000: that offset mirrors bank 0.
  local bank1 = wram:size() == 2 * BANK_SIZE and 0x3000 or BANK_SIZE
  return wram:readRange(0, BANK_SIZE) .. wram:readRange(bank1, BANK_SIZE)
end

---@param address integer
---@param length integer
---@return string
local function mgbaRead(address, length)
  return emu:readRange(address, length)
end

---Sends as much as the socket takes without waiting.
---@param reader Reader
---@return boolean stillThere
local function flush(reader)
  local backlog = reader.backlog
  while backlog[1] do
    -- Readers never send, so data means a hang-up. Writing after one would kill mGBA with SIGPIPE.
    if reader.socket:hasdata() ~= false or #backlog > BACKLOG_LIMIT then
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
    reader.backlog[#reader.backlog + 1] = packet
    if not flush(reader) then
      reader.socket:close()
      table.remove(readers, index)
      console:log("mindreader has disconnected.")
    end
  end
end

---@param server Socket
local function onMgbaFrame(server)
  local newcomer = server:hasdata() and server:accept()
  if newcomer then
    table.insert(readers, { socket = newcomer, backlog = {} })
    console:log("mindreader has connected.")
  end
  if #readers == 0 then
    return
  end
  local checksum, gameBoy = emu:checksum(), emu:platform() == C.PLATFORM.GB
  for _, reader in ipairs(readers) do
    if reader.checksum ~= checksum then
      reader.checksum = checksum
      local packet = romPacket(emu.memory.cart0:readRange(0, emu:romSize()))
      for start = 1, #packet, PIECE_SIZE do
        table.insert(reader.backlog, packet:sub(start, start + PIECE_SIZE - 1))
      end
    end
  end
  broadcast(framePacket(gameBoy, emu:currentFrame(), gameBoy and mgbaWram() or advanceRam(mgbaRead)))
end

local function runInMgba()
  local server, problem = socket.bind("127.0.0.1", PORT)
  if not server then
    return console:error("Can't listen on port " .. PORT .. " (" .. problem .. "). Is this script loaded already?")
  end
  server:listen(4)
  callbacks:add("frame", function()
    onMgbaFrame(server)
  end)
  callbacks:add("shutdown", function()
    for _, reader in ipairs(readers) do
      reader.checksum = nil
    end
    broadcast(CLOSED)
  end)
  console:log("Ready for mindreader on port " .. PORT .. ".")
end

-- BizHawk: files beside this script, as its sockets need command-line flags ----------------------

---After this much of frames, a new file is begun. The last two are kept, so a slow reader loses nothing.
local FILE_LIMIT = 32 * 1024 * 1024

---@param domain string
---@param first integer
---@param length integer
---@return string
local function bizhawkRead(domain, first, length)
  if memory.read_bytes_as_binary_string then
    return memory.read_bytes_as_binary_string(first, length, domain)
  end
  local chunks = {}
  for start = 0, length - 1, BANK_SIZE do
    local bytes = memory.read_bytes_as_array(first + start, math.min(BANK_SIZE, length - start), domain)
    chunks[#chunks + 1] = string.char(table.unpack(bytes))
  end
  return table.concat(chunks)
end

---@param address integer
---@param length integer
---@return string
local function bizhawkReadAdvance(address, length)
  return bizhawkRead(address < 0x03000000 and "EWRAM" or "IWRAM", address % 0x01000000, length)
end

local function runInBizhawk()
  local system = emu.getsystemid()
  local gameBoy = system == "GB" or system == "GBC" or system == "SGB"
  local supported = gameBoy or system == "GBA"
  local rom = supported and bizhawkRead("ROM", 0, memory.getmemorydomainsize("ROM")) or ""
  -- The script may be restarted within a second, and must not use a name again.
  local started = string.format("%012d-%015.6f", os.time(), os.clock())
  local count, size = 0, 0
  ---@type file*?
  local file

  ---@param index integer
  ---@return string
  local function name(index)
    return string.format("bizhawk-%s-%06d.frames", started, index)
  end

  ---@param packet string
  local function write(packet)
    size = size + #packet
    assert(assert(file):write(packet)):flush()
  end

  local function beginFile()
    if file then
      file:close()
    end
    count = count + 1
    os.remove(name(count - 2))
    file = assert(io.open(name(count), "wb"))
    write(romPacket(rom))
    size = 0
  end

  local function sample()
    if supported then
      local wram = gameBoy and bizhawkRead("WRAM", 0, 2 * BANK_SIZE) or advanceRam(bizhawkReadAdvance)
      write(framePacket(gameBoy, emu.framecount(), wram))
    end
  end

  beginFile()
  -- BizHawk restarts its scripts when the ROM changes.
  event.onexit(function()
    write(CLOSED)
    assert(file):close()
    os.remove(name(count - 1))
    os.remove(name(count))
  end)
  event.onloadstate(sample)
  print("Ready for mindreader.")
  while true do
    if size > FILE_LIMIT then
      beginFile()
    end
    -- Reading is slow here, and every other frame is plenty.
    sample()
    emu.frameadvance()
    emu.frameadvance()
  end
end

if callbacks then
  runInMgba()
else
  runInBizhawk()
end
