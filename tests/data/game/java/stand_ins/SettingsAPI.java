package com.fs.starfarer.api;

import java.io.IOException;

public interface SettingsAPI {
    boolean fileExistsInCommon(String name);
    String readTextFileFromCommon(String name) throws IOException;
    void writeTextFileToCommon(String name, String data) throws IOException;
}
