package com.mymod.formation;

public class WingFormation implements java.io.Serializable {
    private final SlotData[][] grid = new SlotData[7][7];

    public SlotData getSlot(int row, int col) {
        if (grid[row][col] == null) grid[row][col] = new SlotData();
        return grid[row][col];
    }
}
