// Loaded with --require, so that any program says how much memory it took at its peak.
const { writeSync } = require('node:fs');

process.on('exit', () => writeSync(2, String(process.resourceUsage().maxRSS / 1024)));
