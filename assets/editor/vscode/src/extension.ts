// Connects VS Code to `scurry lsp` and `scurry debug`, which do all of the work.
import * as fs from "fs";
import * as path from "path";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;
let restarts: Promise<void> = Promise.resolve();

function program(): string {
    const setting = vscode.workspace.getConfiguration("scurry").get<string>("path") || "scurry";
    if (path.isAbsolute(setting) || path.basename(setting) === setting) {
        return setting;
    }
    // Even the user's own relative path would name a file that came with the workspace.
    const folder = vscode.workspace.workspaceFolders?.[0];
    return folder && vscode.workspace.isTrusted ? path.resolve(folder.uri.fsPath, setting) : "scurry";
}

async function startServer(context: vscode.ExtensionContext): Promise<void> {
    const command = program();
    try {
        await deactivate();
        client = new LanguageClient(
            "scurry",
            "Scurry",
            // Not started in the workspace, where some systems would look for the program first.
            { command, args: ["lsp"], options: { cwd: context.extensionPath } },
            { documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "hamsterspeak" })) },
        );
        await client.start();
    } catch (reason) {
        void vscode.window.showErrorMessage(`Cannot run "${command} lsp". Check the setting scurry.path. ${reason}`);
    }
}

// Without a launch.json, F5 plays the game that the open script lies in, or else that script alone.
function gameAtHand(folder: vscode.WorkspaceFolder | undefined): string | undefined {
    const document = vscode.window.activeTextEditor?.document;
    if (document?.languageId !== "hamsterspeak") {
        return folder?.uri.fsPath;
    }
    for (let inner = document.fileName; path.dirname(inner) !== inner; inner = path.dirname(inner)) {
        if (["game.toml", "scripts/main.hss"].some((name) => fs.existsSync(path.join(path.dirname(inner), name)))) {
            return path.dirname(inner);
        }
    }
    return document.fileName;
}

// Left to itself, VS Code would ask the debugger for only one word of a name.
async function provideEvaluatableExpression(
    document: vscode.TextDocument,
    position: vscode.Position,
): Promise<vscode.EvaluatableExpression | undefined> {
    const command = "vscode.executeHoverProvider";
    const hovers = await vscode.commands.executeCommand<vscode.Hover[]>(command, document.uri, position);
    return hovers[0]?.range && new vscode.EvaluatableExpression(hovers[0].range);
}

export function activate(context: vscode.ExtensionContext): Promise<void> {
    const restart = (): Promise<void> => (restarts = restarts.then(() => startServer(context)));
    context.subscriptions.push(
        vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("scurry.path") && restart()),
        vscode.workspace.onDidGrantWorkspaceTrust(restart),
        vscode.languages.registerEvaluatableExpressionProvider("hamsterspeak", { provideEvaluatableExpression }),
        vscode.debug.registerDebugAdapterDescriptorFactory("scurry", {
            createDebugAdapterDescriptor: () => new vscode.DebugAdapterExecutable(program(), ["debug"]),
        }),
        vscode.debug.registerDebugConfigurationProvider("scurry", {
            resolveDebugConfiguration: (folder, given) => ({
                cwd: folder?.uri.fsPath,
                ...given,
                ...(given.type ? {} : { type: "scurry", request: "launch", name: "Play", game: gameAtHand(folder) }),
            }),
        }),
    );
    return restart();
}

export async function deactivate(): Promise<void> {
    if (client?.isRunning()) {
        await client.dispose();
    }
}
