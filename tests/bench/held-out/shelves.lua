---@type fun(window: table)
local function arrange(window)
  local icons, x, y, tallest = window.icons, 0, 0, 0
  for i = 1, #icons do
    local icon = icons[i]
    if x + icon.width > window.width then x, y, tallest = 0, y + tallest + 2, 0 end
    icon.x, icon.y = x, y
    x = x + icon.width + 2
    if icon.height > tallest then tallest = icon.height end
  end
  window.height = y + tallest
end

---@type fun(window: table, x: integer, y: integer): integer
local function price_at(window, x, y)
  local icons = window.icons
  for i = 1, #icons do
    local icon = icons[i]
    if y >= icon.y and y < icon.y + icon.height and x >= icon.x and x < icon.x + icon.width then return icon.price end
  end
  return 0
end

---@type fun(round: integer): integer
local function kernel(round)
  local window, total = {width = 0, height = 0, icons = {}}, 0
  for i = 1, 80 do
    window.icons[i] = {x = 0, y = 0, width = 8 + (i * 7 + round) % 25, height = 8 + i * 5 % 13, price = i * 3}
  end
  for i = 1, 600 do
    window.width = 120 + i % 200
    arrange(window)
    total = total + window.height + price_at(window, i * 17 % 120, i * 29 % window.height)
  end
  return total
end
