// Loaded with --require, so that any program says how much memory it and the processes that it forks took at their peaks.
const { subscribe } = require('node:diagnostics_channel');
const { writeSync } = require('node:fs');

const ownPeak = () => process.resourceUsage().maxRSS / 1024;

// A forked process loads this file too. It is killed, and never exits, so its peak goes along with each of its messages.
const send = process.send?.bind(process);
if (send) process.send = (message) => send({ ...message, peak: ownPeak() });

const peaks = new Map();
subscribe('child_process', ({ process: child }) => child.on('message', ({ peak }) => peaks.set(child, peak)));
process.on('exit', () => writeSync(2, String([...peaks.values()].reduce((sum, peak) => sum + peak, ownPeak()))));
