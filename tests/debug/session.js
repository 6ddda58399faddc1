// A debugging session in a folder of its own. A script's lines are known by labels, written as `#: label`.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const nodeTest = require('node:test');
const { DebugClient } = require('@vscode/debugadapter-testsupport');

const patience = 60_000;
const games = path.resolve(__dirname, '../../games');

async function eventually(condition, what = condition) {
  for (const deadline = Date.now() + patience; !(await condition()); ) {
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await new Promise(resolve => setTimeout(resolve, 5));
  }
}

class Session {
  folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'scurry-debug-')));
  file = path.join(this.folder, 'main.hss');

  async start() {
    Object.assign(this, { output: { stdout: '', stderr: '', console: '' }, events: [], bytes: [] });
    const env = { ...process.env, XDG_DATA_HOME: this.folder };
    this.client = new DebugClient(process.env.SCURRY, 'debug', 'scurry', { cwd: this.folder, env }, true);
    this.client.defaultTimeout = patience;
    this.client.on('output', ({ body }) => (this.output[body.category] += body.output));
    for (const name of ['stopped', 'breakpoint', 'exited', 'terminated', 'invalidated'])
      this.client.on(name, event => this.events.push(event));
    await this.client.start();
    this.process = this.client._adapterProcess;
    this.process.stdout.on('data', chunk => this.bytes.push(chunk));
    this.process.stdin.on('error', () => {});
    this.closed = new Promise(resolve => this.process.on('close', (code, signal) => resolve(code ?? signal)));
  }

  async end() {
    this.process.stdin.end();
    assert.equal(await this.closed, 0);
    this.messages();
  }

  async restart() {
    await this.end();
    await this.start();
  }

  // Everything on stdout must be a message, numbered in order.
  messages() {
    const all = [];
    for (let rest = Buffer.concat(this.bytes); rest.length > 0; ) {
      const header = /^Content-Length: (\d+)\r\n\r\n/.exec(rest.toString('latin1', 0, 40));
      assert.ok(header, `stray output: ${rest.toString('utf8', 0, 100)}`);
      const end = header[0].length + Number(header[1]);
      all.push(JSON.parse(rest.subarray(header[0].length, end)));
      assert.equal(all.at(-1).seq, all.length);
      rest = rest.subarray(end);
    }
    return all;
  }

  write(name, text) {
    const file = path.join(this.folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
    return file;
  }

  line(label, file = this.file) {
    const index = fs.readFileSync(file, 'utf8').split(/\r?\n/).findIndex(line => line.endsWith(`#: ${label}`));
    assert.ok(index >= 0, `there is no label '${label}'`);
    return index + 1;
  }

  async ask(command, args) {
    return (await this.client.send(command, args)).body;
  }

  // Each is a label, or a breakpoint with the label in `at`.
  async breakAt(wanted, file = this.file) {
    const breakpoints = wanted
      .map(one => (typeof one === 'string' ? { at: one } : one))
      .map(({ at, ...rest }) => ({ line: at && this.line(at, file), ...rest }));
    return (await this.ask('setBreakpoints', { source: { path: file }, breakpoints })).breakpoints;
  }

  async launch(script, attributes = {}) {
    if (script) this.write('main.hss', script);
    await this.client.launch({ game: this.file, headless: true, ...attributes });
  }

  // Gives the label of the first stop.
  async runTo(script, breakpoints, attributes) {
    await this.launch(script, attributes);
    await this.breakAt(breakpoints);
    return this.go('configurationDone');
  }

  async take(name) {
    const find = () => this.events.findIndex(({ event }) => event === name);
    await eventually(() => find() >= 0 || this.events.some(({ event }) => event === 'terminated'), name);
    assert.ok(find() >= 0, `the game ended without '${name}': ${JSON.stringify(this.output)}`);
    return this.events.splice(find(), 1)[0].body;
  }

  // Gives the label, or else the number, of the line at which the game next stops.
  async stopped() {
    this.stop = await this.take('stopped');
    this.tick = Number(/in tick (\d+)/.exec(this.stop.description)[1]);
    this.frames = await this.stack(this.stop.threadId);
    const [top] = this.frames;
    if (!top || top.source.sourceReference) return top?.line;
    const text = fs.readFileSync(top.source.path, 'utf8').split(/\r?\n/)[top.line - 1];
    return /#: (.*)$/.exec(text)?.[1] ?? top.line;
  }

  async go(command, threadId = this.stop?.threadId) {
    await this.ask(command, { threadId });
    return this.stopped();
  }

  async walk(command, count) {
    const labels = [];
    while (labels.length < count) labels.push(await this.go(command));
    return labels;
  }

  // Gives the game's exit status.
  async finish(command = 'continue') {
    await this.ask(command, { threadId: this.stop?.threadId });
    await eventually(() => this.events.some(({ event }) => event === 'exited' || event === 'stopped'));
    assert.deepEqual(this.events.filter(({ event }) => event === 'stopped'), []);
    const { exitCode } = await this.take('exited');
    await this.take('terminated');
    return exitCode;
  }

  async stack(threadId) {
    return (await this.ask('stackTrace', { threadId })).stackFrames;
  }

  async scope(name, frame = this.frames[0]) {
    const { scopes } = await this.ask('scopes', { frameId: frame.id });
    return scopes.find(scope => scope.name === name).variablesReference;
  }

  async children(variablesReference, paging = {}) {
    return (await this.ask('variables', { variablesReference, ...paging })).variables;
  }

  async values(scope, frame) {
    const variables = await this.children(await this.scope(scope, frame));
    return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
  }

  async set(scope, name, value, frame) {
    return (await this.ask('setVariable', { variablesReference: await this.scope(scope, frame), name, value })).value;
  }

  async evaluate(expression, context = 'watch', frame = this.frames[0]) {
    return (await this.ask('evaluate', { expression, context, frameId: frame?.id })).result;
  }
}

function test(name, body) {
  nodeTest(name, { timeout: 3 * patience }, async context => {
    const session = new Session();
    context.after(() => {
      session.process?.kill('SIGKILL');
      fs.rmSync(session.folder, { recursive: true });
    });
    await session.start();
    const crash = session.closed.then(status => (status === 0 ? new Promise(() => {}) : assert.fail(`ended with ${status}`)));
    await Promise.race([body(session), crash]);
    await session.end();
  });
}

module.exports = { assert, eventually, games, test };
