import { MemoryReplayer } from '../../src/languages/memory-replayer.ts';
import { Recorder } from '../../src/languages/recorder.ts';
import { UNSET } from '../../src/languages/values.ts';

/** A memory that a test changes by hand. Arrays and plain objects are held by value, and a slot stands for a pointer to it. */
export class FakeProgram {
  frames = [];
  variables = [];
  output = '';
  recorder = new Recorder(this);

  globals() {
    return this.variables;
  }

  global(name, value, type = '') {
    this.variables.push(new FakeSlot(this, name, type, 'global', undefined, value));
    return this.variables.at(-1);
  }

  local(name, value = UNSET, type = '') {
    const { locals } = this.frames.at(-1);
    locals.push(new FakeSlot(this, name, type, 'stack', undefined, value));
    return locals.at(-1);
  }

  make(type, value) {
    const slot = new FakeSlot(this, '', type, 'heap', undefined, value);
    this.recorder.changeLifetime(slot);
    return slot;
  }

  end(slot, lifetime = 'freed') {
    slot.lifetime = lifetime;
    this.recorder.changeLifetime(slot);
  }

  call(name, parameters = {}) {
    const locals = [];
    this.frames.push({ function: { name, result: { name: '' } }, locals, variables: () => locals });
    return Object.entries(parameters).map(([name, value]) => this.local(name, value));
  }

  leave(result = undefined) {
    this.recorder.leave(this.frames.at(-1), () => (result instanceof FakeSlot ? pointerTo(result) : result));
    for (const slot of this.frames.pop().locals) this.end(slot, 'ended');
  }

  line(line = this.recorder.stepCount + 1) {
    this.frames.at(-1).place = { file: 'main.cpp', line };
    this.recorder.line();
  }

  replay(tick = Number.POSITIVE_INFINITY) {
    const replayer = new MemoryReplayer(this.recorder.finish());
    while (replayer.tick < tick && replayer.step());
    return replayer;
  }
}

const pointerTo = (target) => ({ kind: 'pointer', target });

class FakeSlot {
  ownLifetime = 'live';

  constructor(program, name, type, region, parent, value) {
    Object.assign(this, { program, name, type: { name: type }, region, parent, value });
    if (typeof value !== 'object' || value === null || value === UNSET || value instanceof FakeSlot) return;
    const parts = Object.entries(value).map(([key, part]) => new FakeSlot(program, key, '', region, this, part));
    this.value = { kind: Array.isArray(value) ? 'array' : 'object', parts };
  }

  get lifetime() {
    return this.parent?.lifetime ?? this.ownLifetime;
  }

  set lifetime(lifetime) {
    this.ownLifetime = lifetime;
  }

  at(name) {
    return this.value.parts.find((part) => part.name === String(name));
  }

  read() {
    return this.value instanceof FakeSlot ? pointerTo(this.value) : this.value;
  }

  set(value) {
    this.value = value;
    this.program.recorder.write(this, true);
  }
}
