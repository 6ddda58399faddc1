// Starting and ending a session, errors in scripts, and messages that make no sense.
const { execFileSync } = require('node:child_process');
const path = require('node:path');
const { assert, eventually, test } = require('./session.js');

const endless = `script, main, begin
  variable(n)
  trace("going")
  while (true) do (n += 1) #: loop
end`;

test('traces and the exit status come as events', async session => {
  await session.launch('script, main (trace("café"), wait(2), trace("two\\x1b"))');
  assert.equal(await session.finish('configurationDone'), 0);
  assert.equal(session.output.stdout, 'café\ntwo?\n');
});

test('scripts that wait for each other stop the game with an error', async session => {
  await session.launch(`global variable(1, one, 2, two)
    script, main (one := spawn script(@first), two := spawn script(@second))
    script, first (wait(1), wait for script(two))
    script, second (wait(1), wait for script(one))`);
  await session.go('configurationDone');
  assert.match(session.stop.text, /all wait for each other/);
  assert.equal(await session.finish(), 1);
});

test('a compile error fails the launch, and another can follow', async session => {
  await assert.rejects(session.launch('script, main, begin\n  wiat(1)\nend'), /main.hss:2:3: error: unknown name/);
  assert.match(session.output.stderr, /did you mean `wait`/);
  await assert.rejects(session.ask('launch', { game: 'no such game' }), /cannot open 'no such game'/);
  await assert.rejects(session.ask('launch', { headless: true }), /'game' is missing/);
  await assert.rejects(session.ask('launch', { game: 'main.hss', ticks: -1 }), /'ticks' must be/);
  session.write('main.hss', 'script, main (trace("mended"))');
  await assert.rejects(session.ask('launch', { game: 'main.hss', input: 'absent.txt' }), /absent.txt/);
  await session.ask('launch', { game: 'main.hss', headless: true });
  await session.finish('configurationDone');
  assert.equal(session.output.stdout, 'mended\n');
});

test('the attributes mean what the options of `run` do, with or without debugging', async session => {
  const cwd = path.dirname(session.write('game/names.hsi', 'define constant(7, lucky)'));
  session.write('game/keys.txt', '2 right\n');
  session.write('game/play.hss', `script, main (trace("wrong"))
    script, other (while (true) do (trace value(lucky, random(1, 1000), key is pressed(key:right), map width), wait(1)))`);
  const map = path.resolve(__dirname, '../games/walking/maps/plain.tmx');
  const options = ['--script=other', '--include=names.hsi', '--seed=5', '--ticks=4', `--map=${map}`, '--headless'];
  const expected = execFileSync(process.env.SCURRY, ['run', 'play.hss', ...options, '--input=keys.txt', '--record=run.txt'],
    { cwd, encoding: 'utf8' });
  assert.match(expected, /right\) = 0.*\n.*right\) = 1/);

  const common = { game: 'play.hss', cwd, script: 'other', include: ['names.hsi'], ticks: 4, map };
  for (const attributes of [{ input: 'keys.txt', seed: 5 }, { replay: 'run.txt' }, { input: 'keys.txt', seed: 5, noDebug: true }]) {
    await session.restart();
    await session.launch(null, { ...common, ...attributes });
    assert.equal(await session.finish('configurationDone'), 0);
    assert.equal(session.output.stdout, expected);
  }
});

test('without debugging, nothing stops the game but the end of the session', async session => {
  session.write('main.hss', endless.replace('trace(', 'n := 1 / n, trace('));
  await session.client.initializeRequest();
  await session.breakAt(['loop']);
  await session.ask('launch', { game: session.file, headless: true, noDebug: true, stopOnEntry: true, timeLimit: 0 });
  await eventually(() => session.output.stdout === 'going\n');
  assert.match(session.output.stderr, /error: .*zero/);
  await assert.rejects(session.ask('pause', { threadId: 1 }), /without debugging/);
  assert.deepEqual(session.events, []);
});

for (const state of ['stopped', 'in an endless loop'])
  for (const ending of ['disconnect', 'terminate', 'closing stdin'])
    test(`${ending} ends the process when the game is ${state}`, async session => {
      await session.launch(endless, { stopOnEntry: state === 'stopped', timeLimit: 0 });
      await session.ask('configurationDone');
      await (state === 'stopped' ? session.stopped() : eventually(() => session.output.stdout));
      await (ending === 'closing stdin' ? session.process.stdin.end() : session.ask(ending));
      assert.equal(await session.closed, 0);
      if (ending === 'terminate') await session.take('terminated');
    });

test('a disconnect after terminate is answered', async session => {
  await session.runTo(endless, ['loop']);
  await Promise.all([session.ask('terminate'), session.ask('disconnect')]);
  assert.equal(await session.closed, 0);
});

const faulty = `script, share, cake, guests, begin
  return(cake / guests) #: divide
end
script, main, begin
  share(12, 0)
  share(6, 0)
  share(3, 0)
  trace("done")
end`;

test('an error stops the game where it happens, until the filter is off', async session => {
  assert.equal(await session.runTo(faulty, []), 'divide');
  assert.equal(session.stop.reason, 'exception');
  assert.deepEqual(await session.values('Locals'), { cake: '12', guests: '0' });
  const info = await session.ask('exceptionInfo', { threadId: 1 });
  assert.match(info.description, /zero/);
  assert.match(info.details.stackTrace, /called from 'main'/);
  assert.equal(await session.go('continue'), 'divide');
  assert.equal(await session.evaluate('cake'), '6');
  await session.ask('setExceptionBreakpoints', { filters: [] });
  assert.equal(await session.finish(), 1);
  assert.equal(session.output.stderr.match(/error:/g).length, 1);
  assert.equal(session.output.stdout, 'done\n');
});

test('endless recursion stops with its stack, in pages', async session => {
  await session.launch('script, main (down(1))\nscript, down, n (down(n + 1))', { timeLimit: 0 });
  await session.go('configurationDone');
  assert.match(session.stop.text, /nested too deeply/);
  const page = await session.ask('stackTrace', { threadId: 1, startFrame: 20, levels: 5 });
  assert.equal(page.stackFrames.length, 5);
  assert.equal((await session.evaluate('n')) - (await session.evaluate('n', 'watch', page.stackFrames[0])), 20);
  assert.equal((await session.ask('threads')).threads.length, 1);
});

test('the time limit stops an endless loop, but time stopped does not count', async session => {
  await session.runTo(`script, main, begin
    variable(i)
    for (i, 1, 3) do (
      trace value(i) #: pass
    )
    while (true) do (i += 1) #: loop
  end`, ['pass'], { timeLimit: 1 });
  for (let pass = 2; pass <= 3; ++pass) {
    await new Promise(resolve => setTimeout(resolve, 1100));
    assert.equal(await session.go('continue'), 'pass');
    assert.equal(session.stop.reason, 'breakpoint');
  }
  assert.equal(await session.go('continue'), 'loop');
  assert.match(session.stop.text, /time limit of 1 s/);
  assert.equal(await session.finish(), 1);
});

test('a malformed message gets an error, and the server lives on', async session => {
  await session.runTo(endless, ['loop']);
  const frame = body => `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
  const malformed = [
    ...['{', '[]', 'null', '{"seq": "one"}', '['.repeat(100_000), '{"seq": 900, "type": "request"}',
      '{"seq": 901, "type": "event", "command": "threads"}',
      '{"seq": 902, "type": "request", "command": "next", "arguments": 3}'].map(frame),
    'Content-Length: many\r\n\r\n',
  ];
  for (const bytes of malformed) {
    const refusals = () => session.messages().filter(message => message.success === false).length;
    const before = refusals();
    session.process.stdin.write(bytes);
    assert.equal(await session.evaluate('n + 1'), '1');
    assert.equal(refusals(), before + 1, bytes.slice(0, 60));
  }
  for (const [command, args, reason] of [
    ['attach', {}, /not supported/],
    ['next', { threadId: 77 }, /no thread 77/],
    ['next', { threadId: 1e30 }, /'threadId' must be/],
    ['scopes', { frameId: 77 }, /no frame 77/],
    ['variables', { variablesReference: 0 }, /no variable reference 0/],
    ['setBreakpoints', { source: {}, breakpoints: [] }, /'path' is missing/],
    ['setBreakpoints', { source: { path: session.file }, breakpoints: [4] }, /'line' is missing/],
    ['source', { sourceReference: 77 }, /no such source/],
    ['exceptionInfo', { threadId: 1 }, /did not stop for an error/],
  ])
    await assert.rejects(session.ask(command, args), reason);
  assert.equal(await session.go('continue'), 'loop');
});

test('a request in the wrong state gets an error', async session => {
  const refusesStoppedRequests = async () => {
    for (const command of ['continue', 'next', 'stepBack', 'reverseContinue', 'stackTrace', 'variables', 'evaluate'])
      await assert.rejects(session.ask(command, { threadId: 1 }), /notStopped/);
  };
  await assert.rejects(session.ask('threads'), /must be 'initialize'/);
  await session.client.initializeRequest();
  await assert.rejects(session.client.initializeRequest(), /already/);
  await assert.rejects(session.ask('pause', { threadId: 1 }), /no game/);
  await refusesStoppedRequests();

  await session.ask('launch', { game: session.write('main.hss', endless), headless: true, timeLimit: 0 });
  await assert.rejects(session.ask('launch', { game: session.file }), /only one game/);
  await refusesStoppedRequests();
  await session.ask('configurationDone');
  await refusesStoppedRequests();
  assert.deepEqual((await session.ask('threads')).threads.map(thread => thread.id), [1]);
  await eventually(() => session.output.stdout);
  assert.equal(await session.go('pause', 1), 'loop');
});
