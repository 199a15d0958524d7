// What the page says by itself. The app's own words are in ui/lang.

const ENGLISH = {
  name: "Huarong",
  loading: "Loading Huarong",
  fault: "Huarong met a fault of its own. Your games are safe.",
  noStorage: "This browser does not let Huarong save your games. Allow this site to store data, and try again.",
  noModule: "Huarong could not be loaded. It needs the network the first time, and a browser from 2023 or later.",
  reload: "Open Huarong again",
  back: "Scroll back",
  on: "Scroll on",
};

/** @type {Record<string, typeof ENGLISH>} */
const TRANSLATED = {
  zh: {
    name: "华容道",
    loading: "正在载入华容道",
    fault: "华容道自身出了故障。你的游戏没有丢失。",
    noStorage: "此浏览器不允许华容道保存游戏。请允许本网站存储数据，然后重试。",
    noModule: "无法载入华容道。首次打开需要联网，并需要 2023 年或更新的浏览器。",
    reload: "重新打开华容道",
    back: "向前滚动",
    on: "向后滚动",
  },
};

/** In the page's language, which is the browser's until the app has said otherwise. */
export const words = () => TRANSLATED[document.documentElement.lang.split("-")[0] ?? ""] ?? ENGLISH;
