const { assert, eventually, test } = require('./session.js');

const calls = `script, double, n, begin
  n += n #: double
  return(n) #: doubled
end
script, main, begin
  variable(x, i)
  x := 1 #: first
  x := double(x) + double(3) #: calls
  if (x == 0) then ( #: if
    x := 5
  ) else if (x == 8) then ( #: else if
    x := 6, x += 1 #: two
  )
  for (i, 1, 2) do ( #: for
    x += i #: body
  )
end #: end`;

test('stepping over goes a line at a time', async session => {
  assert.equal(await session.runTo(calls, [], { stopOnEntry: true }), 'first');
  assert.equal(session.stop.reason, 'entry');
  assert.deepEqual(await session.walk('next', 10), ['calls', 'if', 'else if', 'two', 'for', 'body', 'for', 'body', 'for', 'end']);
  assert.equal(session.stop.reason, 'step');
  assert.equal(await session.evaluate('x'), '10');
  assert.equal(await session.finish('next'), 0);
});

test('stepping in enters each call', async session => {
  await session.runTo(calls, ['calls']);
  assert.deepEqual(await session.walk('stepIn', 3), ['double', 'doubled', 'double']);
  assert.deepEqual(session.frames.map(({ name, line }) => [name, line]), [['double', 2], ['main', session.line('calls')]]);
});

for (const [command, from] of [['stepOut', 'double'], ['next', 'doubled']])
  test(`${command} from '${from}' passes the caller's other calls`, async session => {
    await session.runTo(calls, [from]);
    await session.breakAt([]);
    assert.equal(await session.go(command), 'if');
  });

test('a step over a recursive call stays in its own call, unless a breakpoint comes first', async session => {
  await session.runTo(`script, down, n, begin
      if (n > 0) then (down(n -- 1)) #: recurse
      n += 0 #: after
    end
    script, main (down(5))`, [{ at: 'recurse', condition: 'n == 4 || n == 3' }]);
  assert.equal(await session.go('next'), 'recurse');
  assert.equal(session.stop.reason, 'breakpoint');
  assert.equal(await session.go('next'), 'after');
  assert.equal(await session.evaluate('n'), '3');
  assert.equal(await session.go('stepOut'), 'after');
  assert.equal(await session.evaluate('n'), '4');
});

const fibres = `script, rest, ticks, begin
  wait(ticks) #: rest
  ticks := 0 #: rested
end
script, worker, name, begin
  rest(name) #: call
  name += 100 #: worked
end #: worker ends
script, main, begin
  spawn script(@worker, 2)
  spawn script(@worker, 5)
  wait(1)
  wait(20) #: main waits
  trace("done") #: main goes on
end`;

test('a step over a wait stays with its fibre', async session => {
  await session.runTo(fibres, [{ at: 'call', condition: 'name == 5' }]);
  const { threadId } = session.stop;
  assert.equal(await session.go('next'), 'worked');
  assert.deepEqual([session.stop.threadId, session.tick, await session.evaluate('name')], [threadId, 5, '5']);
  assert.deepEqual(await session.walk('next', 2), ['worker ends', 'main goes on']);
  assert.equal(session.stop.threadId, 1);
});

test('fibres are threads, and a waiting one can be stepped', async session => {
  await session.runTo(fibres, ['main waits']);
  const { threads } = await session.ask('threads');
  assert.deepEqual(threads.map(thread => thread.name), ['main', 'worker (spawned)', 'worker (spawned)']);
  assert.deepEqual((await session.stack(threads[2].id)).map(frame => frame.line), [session.line('rest'), session.line('call')]);
  assert.equal(await session.go('next', threads[1].id), 'rested');
  assert.equal(await session.go('stepOut', threads[2].id), 'worked');
  assert.equal(session.stop.threadId, threads[2].id);
  assert.equal((await session.ask('threads')).threads.length, 2);
});

test('a step whose fibre is stopped ends at the next line to run', async session => {
  await session.runTo(`script, sleeper, begin
      wait(100) #: sleep
    end
    script, main, begin
      variable(fibre)
      fibre := spawn script(@sleeper)
      wait(2), stop script(fibre), wait(2)
      trace("alone") #: alone
    end`, ['sleep']);
  assert.equal(await session.go('next'), 'alone');
});

test('pause stops an endless loop, even an empty one', async session => {
  await session.launch('script, main, begin\n  trace("going")\n  while (true) do () #: loop\nend', { timeLimit: 0 });
  await session.ask('configurationDone');
  await eventually(() => session.output.stdout);
  assert.equal(await session.go('pause', 1), 'loop');
  assert.equal(session.stop.reason, 'pause');
  assert.equal(await session.go('next'), 'loop');
});

test('pause stops a game whose scripts all wait', async session => {
  await session.launch(`global variable(n)
    script, main, begin
      trace("going") #: before
      wait for key #: wait
    end`);
  await session.ask('configurationDone');
  await eventually(() => session.output.stdout);
  assert.equal(await session.go('pause', 1), 'wait');
  const { tick } = session;
  await session.set('Globals', 'n', '4');
  await session.ask('continue', { threadId: 1 });
  await session.go('pause');
  assert.ok(session.tick > tick);
  assert.equal(await session.evaluate('n'), '4');
});
