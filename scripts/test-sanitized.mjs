// npm run test:sanitized: the Catch2 tests under AddressSanitizer and UBSan.
import { configureSanitized, testNative } from './lib/cmake.mjs';
import { main, say } from './lib/commands.mjs';

await main(() => {
  // UBSan would otherwise print its finding and let the test pass.
  process.env.UBSAN_OPTIONS = 'halt_on_error=1:print_stacktrace=1';
  say('Building and testing the C++ core under AddressSanitizer and UBSan');
  testNative(configureSanitized());
});
