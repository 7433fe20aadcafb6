#include "os/page.h"

#include <emscripten.h>

EM_JS_DEPS(page, "$UTF8ToString,$stringToUTF8,$getWasmTableEntry");
EM_JS_DEPS(sdl_audio, "$autoResumeAudioContext,$dynCall"); /* which it uses without saying so */

void page_run(void (*step)(void *data), void *data)
{
    EM_ASM(Module.page.run(getWasmTableEntry($0).bind(null, $1)), step, data);
    emscripten_exit_with_live_runtime();
}

double page_seconds(void)
{
    return emscripten_get_now() / 1000;
}

bool page_is_touched(void)
{
    return EM_ASM_INT(return Module.page.isTouched());
}

bool page_can_fill_screen(void)
{
    return EM_ASM_INT(return Module.page.canFillScreen());
}

bool page_fills_screen(void)
{
    return EM_ASM_INT(return Module.page.fillsScreen());
}

void page_fill_screen(bool fill)
{
    EM_ASM(Module.page.fillScreen(Boolean($0)), fill);
}

bool page_copy(const char *text)
{
    return EM_ASM_INT(return Module.page.copy(UTF8ToString($0)), text);
}

bool page_choose_file(void)
{
    return EM_ASM_INT(return Module.page.chooseFile());
}

bool page_take_file(char path[PATH_SIZE])
{
    EM_ASM(stringToUTF8(Module.page.takeFile(), $0, $1), path, PATH_SIZE);
    return path[0] != '\0';
}

void page_set_typing(bool wanted, bool on_screen)
{
    EM_ASM(Module.page.typing.set(Boolean($0), Boolean($1)), wanted, on_screen);
}

PageTyping page_take_typing(char text[PAGE_TEXT_SIZE])
{
    return (PageTyping)EM_ASM_INT(const taken = Module.page.typing.take();
                                  stringToUTF8(taken.text, $0, $1);
                                  return taken.kind, text, PAGE_TEXT_SIZE);
}

bool page_file_is_coming(const char *path)
{
    return EM_ASM_INT(return Module.page.downloads.coming.has(UTF8ToString($0)), path);
}

bool page_await_file(const char *path)
{
    return EM_ASM_INT(return Module.page.awaitFile(UTF8ToString($0)), path);
}

bool page_fetch_language(const char *code)
{
    return EM_ASM_INT(return Module.page.languages.ask(UTF8ToString($0)), code);
}

bool page_take_change(void)
{
    return EM_ASM_INT(return Module.page.takeChange());
}

bool page_downloads_are_failing(void)
{
    return EM_ASM_INT(return Module.page.downloads.failing);
}

bool page_saves_are_failing(Problem *cause)
{
    EM_ASM(stringToUTF8(Module.page.saves.fault, $0, $1), cause->text, sizeof cause->text);
    return cause->text[0] != '\0';
}

void page_show_licences(void)
{
    EM_ASM(Module.page.showLicences());
}

void page_alert(const char *message)
{
    EM_ASM(Module.page.alert(UTF8ToString($0)), message);
}
