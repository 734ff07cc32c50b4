// The dialogs that can be opened from the play screen, loaded as one.

export { openDaily } from "../daily/dialog.js";
export { openBackup } from "./backup.js";
export { openGameMenu } from "./menu.js";
export { openPicker } from "./picker.js";
