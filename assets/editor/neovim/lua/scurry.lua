-- Attaches `scurry lsp` to HamsterSpeak buffers, in Neovim 0.7 or later.
local M = {}

---@type { [1]: string, [2]: string, [3]: function }[]
local keys = {
  { "n", "K", vim.lsp.buf.hover },
  { "n", "gd", vim.lsp.buf.definition },
  { "n", "grr", vim.lsp.buf.references },
  { "n", "grn", vim.lsp.buf.rename },
  { "n", "gO", vim.lsp.buf.document_symbol },
  { "i", "<C-s>", vim.lsp.buf.signature_help },
}

---@param options? { program?: string } The program is `scurry`, or a game's own engine.
function M.setup(options)
  local command = { options and options.program or "scurry", "lsp" }
  local start = vim.lsp.start or vim.lsp.start_client
  local group = vim.api.nvim_create_augroup("scurry", {})
  ---@type integer?
  local id

  -- One server does for all buffers, since it finds each file's game itself.
  local function client()
    return id and vim.lsp.get_client_by_id(id)
  end

  local function attach(event)
    if not client() then
      id = start({ name = "scurry", cmd = command })
    end
    if not id then
      return
    end
    vim.lsp.buf_attach_client(event.buf, id)
    vim.bo[event.buf].omnifunc = "v:lua.vim.lsp.omnifunc"
    for _, key in ipairs(keys) do
      if vim.fn.maparg(key[2], key[1]) == "" then
        vim.keymap.set(key[1], key[2], function()
          key[3]()
        end, { buffer = event.buf })
      end
    end
  end

  -- Another program may have saved a map or a picture meanwhile.
  local function look_for_changes()
    if client() and client().initialized then
      client().rpc.notify("workspace/didChangeWatchedFiles", { changes = {} })
    end
  end

  vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, {
    group = group,
    pattern = "*.[hH][sS][sSiIdD]",
    command = "set filetype=hamsterspeak",
  })
  vim.api.nvim_create_autocmd("FileType", { group = group, pattern = "hamsterspeak", callback = attach })
  vim.api.nvim_create_autocmd({ "FocusGained", "BufWritePost" }, { group = group, callback = look_for_changes })
end

return M
