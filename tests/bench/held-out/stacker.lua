local width, depth = 10, 24
local well = {}

---@type fun(x: integer, y: integer, length: integer): boolean
local function fits(x, y, length)
  if y >= depth then return false end
  for i = x + 1, x + length do
    if well[y + 1][i] ~= 0 then return false end
  end
  return true
end

---@type fun(y: integer)
local function clear_row(y)
  while y > 0 do well[y + 1], y = well[y], y - 1 end
  well[1] = zeros(width)
end

---@type fun(round: integer): integer
local function kernel(round)
  local score, dice = 0, round
  well = {}
  for y = 1, depth do well[y] = zeros(width) end
  for piece = 1, 600 do
    dice = (dice * 75 + 74) % 65537
    local length, best_x, best_y = dice % 4 + 1, 0, -1
    for x = 0, width - length do
      local y = -1
      while fits(x, y + 1, length) do y = y + 1 end
      if y > best_y then best_x, best_y = x, y end
    end
    if best_y < 2 then
      clear_row(depth - 1)
    else
      local filled = 0
      for x = best_x + 1, best_x + length do well[best_y + 1][x] = piece end
      for x = 1, width do
        if well[best_y + 1][x] ~= 0 then filled = filled + 1 end
      end
      if filled == width then clear_row(best_y); score = score + best_y end
    end
  end
  return score
end
