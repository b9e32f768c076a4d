import { streamChunks } from './folder.js';
function depth(file) {
    return (file.webkitRelativePath || '').split('/').length;
}
export function pickedFolder(files) {
    // A picked folder brings its subfolders, which often hold another config.json: the top one wins.
    const deepestFirst = [...files].sort((a, b) => depth(b) - depth(a));
    const byName = new Map(deepestFirst.map((file) => [file.name, file]));
    return {
        label: 'The list of files',
        stat(name) {
            const file = byName.get(name);
            return Promise.resolve(file && { bytes: file.size, remote: false });
        },
        read(name, consume) {
            const file = byName.get(name);
            if (!file)
                throw new Error(`The list of files has no ${name}`);
            return consume(streamChunks(file.stream()));
        },
    };
}
