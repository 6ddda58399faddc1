local lords, sizes = zeros(2500), zeros(2500)

---@type fun(province: integer): integer
local function ruler(province)
  if lords[province] ~= province then lords[province] = ruler(lords[province]) end
  return lords[province]
end

---@type fun(a: integer, b: integer): integer
local function unite(a, b)
  a, b = ruler(a), ruler(b)
  if a == b then return 0 end
  local size = sizes[a] + sizes[b]
  if sizes[a] < sizes[b] then lords[a], sizes[b] = b, size else lords[b], sizes[a] = a, size end
  return size
end

---@type fun(round: integer): integer
local function kernel(round)
  local noise, total = round, 0
  for _ = 1, 8 do
    for i = 1, 2500 do lords[i], sizes[i] = i, 1 end
    for _ = 1, 4000 do
      noise = (noise * 75 + 74) % 65537
      local i = floor(noise / 2) % 2450 + 1
      if band(noise, 1) ~= 0 then total = total + unite(i, i + 50)
      elseif i % 50 ~= 0 then total = total + unite(i, i + 1) end
    end
    for i = 1, 2500 do
      if ruler(i) == ruler(1276) then total = total + 1 end
    end
  end
  return total
end
