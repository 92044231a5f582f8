---@meta
-- Types for the parts of mGBA's and BizHawk's APIs that the script uses. Only the type checker reads this.

---@class Socket
---@field listen fun(self: Socket, backlog: integer): integer?, string?
---@field accept fun(self: Socket): Socket?, string?
---@field hasdata fun(self: Socket): boolean?, string?
---@field send fun(self: Socket, data: string): integer?, string?
---@field close fun(self: Socket)

---@class MemoryDomain
---@field size fun(self: MemoryDomain): integer
---@field readRange fun(self: MemoryDomain, offset: integer, length: integer): string

---@class Core
---@field memory { wram: MemoryDomain, cart0: MemoryDomain }
---@field readRange fun(self: Core, address: integer, length: integer): string
---@field romSize fun(self: Core): integer
---@field checksum fun(self: Core): string
---@field currentFrame fun(self: Core): integer
---@field platform fun(self: Core): integer
---@field getsystemid fun(): string BizHawk's
---@field framecount fun(): integer BizHawk's
---@field frameadvance fun() BizHawk's

---@type Core
emu = nil

---@type { PLATFORM: { GB: integer } }
C = nil

---@type { ERRORS: { AGAIN: string }, bind: fun(address: string, port: integer): Socket?, string? }
socket = nil

---@type { add: fun(self: table, event: string, callback: fun()) }
callbacks = nil

---@type { log: fun(self: table, text: string), error: fun(self: table, text: string) }
console = nil

---@class BizhawkMemory
---@field getmemorydomainsize fun(domain: string): integer
---@field read_bytes_as_array fun(start: integer, length: integer, domain: string): integer[]
---@field read_bytes_as_binary_string (fun(start: integer, length: integer, domain: string): string)?

---@type BizhawkMemory
memory = nil

---@type { onexit: fun(callback: fun()), onloadstate: fun(callback: fun()) }
event = nil
