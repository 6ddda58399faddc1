-- The benchmark puts a kernel at the marked line. For Lua 5.4 it turns floor(a / b) into a // b, and band into &.
local floor, band = math.floor, bit and bit.band

---@type fun(count: integer): integer[]
local function zeros(count)
  local list = {}
  for i = 1, count do list[i] = 0 end
  return list
end

-- KERNEL

local checksum = 0
for round = 1, tonumber(arg[1]) do checksum = (checksum * 31 + kernel(round)) % 1000003 end
print(string.format("%d", checksum))
