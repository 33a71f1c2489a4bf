// Opening files from the user's device, and downloading files to it.

/** The most that is read of a file. It is just over the game's limit, so that the game reports the size. */
const MAX_FILE_BYTES = (32 << 20) + 1;
/** The files in a folder that can be levels or the index of a pack. */
const FOLDER_FILES = /\.(ron|txt|map|in|csv|tsv|json|grid|pack)$/i;
/** How long the browser may take to begin a download. */
const DOWNLOAD_START_MS = 60_000;

async function read(file) {
  const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer());
  return { path: file.webkitRelativePath || file.name, bytes };
}

function reportFailure(error) {
  alert(`That cannot be opened: ${error.message}`);
  return [];
}

/** Shows the browser's picker, and calls `onFiles` once. It gets no files if the user cancels. */
export function pickFiles(isFolder, onFiles) {
  const picker = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: isFolder });
  picker.oncancel = () => onFiles([]);
  picker.onchange = async () => {
    const files = [...picker.files].filter((file) => !isFolder || FOLDER_FILES.test(file.name));
    onFiles(await Promise.all(files.map(read)).catch(reportFailure));
  };
  picker.click();
}

export function onDroppedFile(onFile) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const files = await Promise.all([...event.dataTransfer.files].map(read)).catch(reportFailure);
    files.forEach((file) => onFile(file));
  });
}

export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}
