// Each costs time in every test's context, so it is loaded only by a test that uses it.
exports.loadEach = () => require("jest-each");
exports.loadMock = () => require("jest-mock");
exports.loadFakeTimers = () => require("@sinonjs/fake-timers");
