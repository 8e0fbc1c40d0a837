import type { ReversibleSimulation } from '../../timeline/simulation.ts';
import type { FilmedCall, NodeFilm, NodeFrame, ThingState } from './node-film.ts';
import { NodeGraph } from './node-graph.ts';

/** Plays a film of nodes, a frame a tick. */
export class NodeReplay implements ReversibleSimulation {
  readonly graph: NodeGraph;
  /** For each tick so far, what the things that it changed were before. */
  private readonly replaced: (readonly [number, ThingState | undefined])[][] = [];

  constructor(readonly film: NodeFilm) {
    this.graph = new NodeGraph(film);
  }

  get tick(): number {
    return this.replaced.length;
  }

  get isOver(): boolean {
    return this.tick === this.film.frames.length;
  }

  get phase(): string {
    return this.frame?.kind ?? 'return';
  }

  /** Undefined at tick 0. */
  get frame(): NodeFrame | undefined {
    return this.film.frames[this.tick - 1];
  }

  get call(): FilmedCall | undefined {
    return this.film.calls[this.frame?.call ?? -1];
  }

  /** Whether the latest frame is its call's last. */
  get endsCall(): boolean {
    return this.frame?.call !== this.film.frames[this.tick]?.call;
  }

  step(): boolean {
    const frame = this.film.frames[this.tick];
    if (frame === undefined) return false;
    const { states } = this.graph;
    this.replaced.push(Array.from(frame.changes.keys(), (id) => [id, states[id]]));
    for (const [id, state] of frame.changes) states[id] = state;
    return true;
  }

  stepBack(): boolean {
    const replaced = this.replaced.pop();
    for (const [id, state] of replaced ?? []) this.graph.states[id] = state;
    return replaced !== undefined;
  }
}
