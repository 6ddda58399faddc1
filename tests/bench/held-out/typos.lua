local byte, char, concat = string.byte, string.char, table.concat
local spells = {"fireball", "frost nova", "healing rain", "thunderclap", "stone skin", "summon hamster"}
local row = zeros(16)

---@type fun(a: string, b: string): integer
local function edits(a, b)
  for j = 0, #b do row[j + 1] = j end
  for i = 1, #a do
    local letter, corner = byte(a, i), i - 1
    row[1] = i
    for j = 1, #b do
      local above, best = row[j + 1], corner
      if letter ~= byte(b, j) then best = best + 1 end
      if above + 1 < best then best = above + 1 end
      if row[j] + 1 < best then best = row[j] + 1 end
      row[j + 1], corner = best, above
    end
  end
  return row[#b + 1]
end

---@type fun(round: integer): integer
local function kernel(round)
  local total = 0
  for try = 1, 150 do
    local meant, letters = spells[try % #spells + 1], {}
    for i = 1, #meant do
      local code = (try * 7 + i * i + round) % 26
      if code < 23 then letters[#letters + 1] = char(code < 5 and 97 + code or byte(meant, i)) end
    end
    local typed, fewest, nearest = concat(letters), 99, 0
    for i = 1, #spells do
      local count = edits(typed, spells[i])
      if count < fewest then fewest, nearest = count, i end
    end
    total = total + fewest * 10 + nearest
  end
  return total
end
