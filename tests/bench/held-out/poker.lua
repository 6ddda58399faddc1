local deck, tally = zeros(52), zeros(13)

---@type fun(first: integer): integer
local function score_hand(first)
  local suits, run, score = 0, 0, 0
  for i = 1, 13 do tally[i] = 0 end
  for i = first, first + 4 do
    local card = deck[i]
    local rank = floor(card / 4) + 1
    tally[rank] = tally[rank] + 1
    if card % 4 == deck[first] % 4 then suits = suits + 1 end
  end
  for i = 0, 12 do
    local count = tally[i + 1]
    if count == 0 then run = 0
    elseif count == 1 then
      run = run + 1
      if run == 5 then score = score + 400 + i end
    elseif count == 2 then score = score + 20 + i
    elseif count == 3 then score = score + 150 + i
    else score = score + 2000 + i end
  end
  return suits == 5 and score + 600 or score
end

---@type fun(round: integer): integer
local function kernel(round)
  local noise, total = round, 0
  for i = 1, 52 do deck[i] = i - 1 end
  for _ = 1, 300 do
    for i = 52, 2, -1 do
      noise = (noise * 75 + 74) % 65537
      local other = noise % i + 1
      deck[i], deck[other] = deck[other], deck[i]
    end
    for i = 1, 46, 5 do total = total + score_hand(i) end
  end
  return total
end
