// npm run test:sanitized: the Catch2 tests under AddressSanitizer and UBSan.
import { configureSanitized, testNative } from './lib/cmake.mjs';
import { main, say } from './lib/commands.mjs';

await main(() => {
  say('Building and testing the C++ core under AddressSanitizer and UBSan');
  testNative(configureSanitized());
});
