local byte, char, sub, unpack = string.byte, string.char, string.sub, table.unpack or unpack
local alphabet, figure_count = "BCDFGHJKLMNPQRSTVWXYZ0123456789?", 12
local figures, letter_values = {}, {}

---@type fun(): integer
local function check_value()
  local sum = 0
  for i = 1, figure_count do sum = sum + figures[i] * i end
  return sum % 31
end

---@type fun(): string
local function encode()
  local codes, length, key = {}, 0, 0
  for i = 1, figure_count do
    local rest = figures[i]
    for _ = 1, 3 do
      key, rest, length = (key * 5 + 11 + rest) % 32, floor(rest / 32), length + 1
      codes[length] = byte(alphabet, key + 1)
    end
    if i % 2 == 0 then
      length = length + 1
      codes[length] = 32
    end
  end
  codes[length + 1] = byte(alphabet, check_value() + 1)
  return char(unpack(codes))
end

---@type fun(password: string): boolean
local function decode(password)
  local key, figure, scale, count = 0, 0, 1, 0
  for i = 1, #password - 1 do
    local code = byte(password, i)
    if code ~= 32 then
      local value = letter_values[code]
      figure = figure + (value - key * 5 - 11) % 32 * scale
      key, scale = value, scale * 32
      if scale == 32768 then
        count = count + 1
        figures[count], figure, scale = figure, 0, 1
      end
    end
  end
  return letter_values[byte(password, -1)] == check_value()
end

---@type fun(round: integer): integer
local function kernel(round)
  local total = 0
  figures, letter_values = zeros(figure_count), zeros(128)
  for i = 1, 32 do letter_values[byte(alphabet, i)] = i - 1 end
  for save = 1, 350 do
    for i = 1, figure_count do figures[i] = (figures[i] * 3 + save * (i - 1) + round) % 30000 end
    local password = encode()
    if save % 5 == 0 then
      local at = save % 6 + 8
      password = sub(password, 1, at - 1) .. "X" .. sub(password, at + 1)
    end
    total = total + (decode(password) and figures[save % figure_count + 1] or 1)
  end
  return total
end
