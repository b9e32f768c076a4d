// Replaces parts of Emscripten's JavaScript library.
/* global addToLibrary, HEAPU8, knownNames, readLatin1String */

addToLibrary({
  // Embind's own pops a pointer and then its destructor, and webpack 5.114's minifier swaps the two.
  $runDestructors: (list) => {
    for (; list.length > 0; list.length -= 2) list[list.length - 2](list[list.length - 1]);
  },

  // Embind's own builds a property's name anew for every use, which is a third of a small call.
  // This keeps the name last seen at each address, and checks that it is still what lies there.
  $knownNames: 'new Map()',
  $getStringOrSymbol__deps: ['$knownNames', '$readLatin1String'],
  $getStringOrSymbol: (address) => {
    let name = knownNames.get(address) ?? '';
    let same = 0;
    while (same < name.length && name.charCodeAt(same) === HEAPU8[address + same]) same++;
    if (same < name.length || HEAPU8[address + same] !== 0) {
      // Going through a key gives the engine's own copy of the string, which is quick to look up.
      [name] = Object.keys({ [readLatin1String(address)]: 0 });
      knownNames.set(address, name);
    }
    return name;
  },
});
