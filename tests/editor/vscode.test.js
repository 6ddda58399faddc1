// Checks the unpacked .vsix: its grammar with VS Code's own tokeniser, and its code with a stand-in for VS Code.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const { execFileSync } = require("node:child_process");
const { test } = require("node:test");

const packed = path.join(process.env.BUILT, "unpacked/extension");
const tool = Module.createRequire(path.join(process.env.BUILT, "extension/package.json"));
const read = (name) => fs.readFileSync(path.join(packed, name), "utf8");
const manifest = JSON.parse(read("package.json"));

test("highlighting", async () => {
    const oniguruma = tool("vscode-oniguruma");
    const textmate = tool("vscode-textmate");
    await oniguruma.loadWASM(fs.readFileSync(tool.resolve("vscode-oniguruma/release/onig.wasm")).buffer);
    const { scopeName, path: file } = manifest.contributes.grammars[0];
    const loadGrammar = async () => textmate.parseRawGrammar(read(file), file);
    const grammar = await new textmate.Registry({ onigLib: Promise.resolve(oniguruma), loadGrammar }).loadGrammar(
        scopeName,
    );
    const shown = (line) =>
        grammar
            .tokenizeLine(line, textmate.INITIAL)
            .tokens.filter((token) => token.scopes.length > 1)
            .map(
                (token) =>
                    `${token.scopes.at(-1).split(".", 2).join(".")}[${line.slice(token.startIndex, token.endIndex)}]`,
            )
            .join(" ");

    for (const [line, wanted] of [
        [
            "PlotScript, end of café, begin # go",
            "storage.type[PlotScript] entity.name[end of café] keyword.control[begin] comment.line[# go]",
        ],
        [
            "if ready := hero-x -- 0xff",
            "variable.other[if ready] keyword.operator[:=] variable.other[hero-x] keyword.operator[--] constant.numeric[0xff]",
        ],
        [
            "else if (a, mod, -2)",
            "keyword.control[else if] variable.other[a] keyword.operator[mod] constant.numeric[-2]",
        ],
        ["wait for key(key:up)", "entity.name[wait for key] variable.other[key:up]"],
        [
            '$1="a # \\""',
            'keyword.operator[$] constant.numeric[1] keyword.operator[=] string.quoted["] string.quoted[a # ] constant.character[\\"] string.quoted["]',
        ],
        ["include, my file.hss # why", "keyword.control[include] string.unquoted[my file.hss] comment.line[# why]"],
    ])
        assert.equal(shown(line), wanted);

    // Every word that starts a declaration or a statement in the compiler's own table.
    const table = fs.readFileSync(path.join(__dirname, "../../lang/text/keywords.cpp"), "utf8");
    const words = [...table.split('{"trace value"')[0].matchAll(/\{"(.+?)"/g)].map((match) => match[1]);
    assert.ok(words.length > 20);
    for (const word of words) assert.match(shown(`${word}(`), /^(keyword|storage)\.\w+\[[^\]]+\]$/, word);
});

test("a name with blanks is one word", () => {
    const { wordPattern } = JSON.parse(read(manifest.contributes.languages[0].configuration));
    assert.deepEqual("hero-x := put hero(key:up -- 1)".match(new RegExp(wordPattern, "g")), [
        "hero-x",
        "put hero",
        "key:up",
        "1",
    ]);
});

test("an untrusted workspace cannot set the program", () => {
    const { restrictedConfigurations } = manifest.capabilities.untrustedWorkspaces;
    assert.deepEqual(restrictedConfigurations, Object.keys(manifest.contributes.configuration.properties));
});

test("it starts the server and the debugger", async () => {
    const game = path.join(__dirname, "game");
    const folder = { uri: { fsPath: path.dirname(process.env.SCURRY) } };
    const seen = { servers: [] };
    const vscode = {
        workspace: {
            isTrusted: false,
            workspaceFolders: [folder],
            getConfiguration: () => ({ get: () => `./${path.basename(process.env.SCURRY)}` }),
            onDidChangeConfiguration() {},
            onDidGrantWorkspaceTrust: (listener) => (seen.trust = listener),
        },
        window: {
            activeTextEditor: {
                document: { languageId: "hamsterspeak", fileName: path.join(game, "scripts/moves.hss") },
            },
            showErrorMessage: assert.fail,
        },
        languages: { registerEvaluatableExpressionProvider: (language, provider) => Object.assign(seen, provider) },
        commands: { executeCommand: async () => [{ range: "the whole name" }] },
        EvaluatableExpression: function (range) {
            this.range = range;
        },
        debug: {
            registerDebugAdapterDescriptorFactory: (type, factory) => Object.assign(seen, factory, { type }),
            registerDebugConfigurationProvider: (type, provider) => Object.assign(seen, provider),
        },
        DebugAdapterExecutable: function (command, args) {
            Object.assign(this, { command, args });
        },
    };
    function LanguageClient(id, name, server) {
        return { start: () => seen.servers.push(server), isRunning: () => true, dispose() {} };
    }
    const main = path.join(packed, manifest.main);
    assert.ok(Module.createRequire(main).resolve("vscode-languageclient/node").startsWith(packed));
    const extension = {};
    new Function("exports", "require", read(manifest.main))(extension, (name) =>
        name === "vscode" ? vscode : name === "vscode-languageclient/node" ? { LanguageClient } : require(name),
    );

    await extension.activate({ subscriptions: [], extensionPath: packed });
    vscode.workspace.isTrusted = true;
    await seen.trust();
    assert.deepEqual(
        seen.servers.map((server) => server.command),
        ["scurry", process.env.SCURRY],
    );
    assert.equal((await seen.provideEvaluatableExpression({}, {})).range, "the whole name");
    assert.equal(seen.type, manifest.contributes.debuggers[0].type);
    assert.equal(seen.resolveDebugConfiguration(folder, {}).game, game);
    assert.equal(seen.resolveDebugConfiguration(folder, { type: "scurry", game: "other" }).game, "other");
    for (const [{ command, args }, name] of [
        [seen.servers[1], "lsp"],
        [seen.createDebugAdapterDescriptor(), "debug"],
    ])
        assert.match(execFileSync(command, [...args, "--help"], { encoding: "utf8" }), new RegExp(`scurry ${name}`));
});
